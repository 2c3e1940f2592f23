sources += files(
  'chooser.c',
  'match.c',
  'siege.c',
)
