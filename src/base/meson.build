sources += files(
  'clock.c',
  'columns.c',
  'file.c',
  'geometry.c',
  'input.c',
  'memory.c',
  'number.c',
  'phrase.c',
  'problems.c',
  'random.c',
  'spelling.c',
  'text.c',
)
