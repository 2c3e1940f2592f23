suites += {
  'ui': files(
    'advice.c',
    'building.c',
    'desk.c',
    'keeping.c',
    'menus.c',
    'monkey.c',
    'playing.c',
    'progress.c',
    'siege.c',
    'skirmish.c',
  ),
}
