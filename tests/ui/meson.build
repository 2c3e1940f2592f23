suites += {
  'ui': files(
    'advice.c',
    'bell.c',
    'building.c',
    'desk.c',
    'few_keys.c',
    'keeping.c',
    'menus.c',
    'monkey.c',
    'news.c',
    'page.c',
    'playing.c',
    'progress.c',
    'safety.c',
    'siege.c',
    'skirmish.c',
  ),
}
