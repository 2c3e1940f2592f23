sources += files(
  'answers.c',
  'line_mode.c',
  'outlook.c',
  'siege.c',
)
subdir('arena')
subdir('programs')
