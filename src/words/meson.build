sources += files(
  'land.c',
  'parties.c',
  'phrases.c',
  'powers.c',
  'tricks.c',
  'units.c',
)
