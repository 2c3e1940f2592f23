sources += files(
  'bouts.c',
  'standings.c',
)
