sources += files(
  'phrases.c',
  'tricks.c',
  'units.c',
)
