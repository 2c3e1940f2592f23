sources += files(
  'chooser.c',
  'match.c',
  'progress.c',
  'siege.c',
  'story.c',
)
subdir('table')
