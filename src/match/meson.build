sources += files(
  'chooser.c',
  'match.c',
  'progress.c',
  'shared.c',
  'siege.c',
  'siege_bot.c',
  'recap.c',
)
subdir('table')
