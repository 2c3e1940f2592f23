suites += {
  'ui': files(
    'building.c',
    'campaign.c',
    'desk.c',
    'keeping.c',
    'menus.c',
    'monkey.c',
    'playing.c',
    'progress.c',
  ),
}
