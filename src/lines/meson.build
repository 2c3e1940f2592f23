sources += files(
  'answers.c',
  'line_mode.c',
  'outlook.c',
  'siege.c',
)
