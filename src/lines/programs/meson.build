sources += files(
  'faults.c',
  'json.c',
  'messages.c',
  'program.c',
  'referee.c',
)
