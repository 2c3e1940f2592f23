sources += files(
  'answers.c',
  'line_mode.c',
)
