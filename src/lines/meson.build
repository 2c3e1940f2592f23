sources += files(
  'answers.c',
  'line_mode.c',
  'siege.c',
  'waves.c',
)
subdir('arena')
subdir('programs')
