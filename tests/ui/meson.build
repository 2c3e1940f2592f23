suites += {
  'ui': files(
    'building.c',
    'skirmish.c',
    'desk.c',
    'keeping.c',
    'menus.c',
    'monkey.c',
    'playing.c',
    'progress.c',
  ),
}
