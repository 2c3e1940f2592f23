sources += files(
  'match.c',
  'progress.c',
  'shared.c',
  'siege.c',
  'siege_bot.c',
  'story.c',
)
subdir('table')
