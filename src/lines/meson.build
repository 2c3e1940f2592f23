sources += files(
  'answers.c',
  'line_mode.c',
  'siege.c',
  'story.c',
  'waves.c',
)
subdir('arena')
subdir('programs')
