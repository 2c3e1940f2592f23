sources += files(
  'changes.c',
  'land.c',
  'parties.c',
  'phrases.c',
  'powers.c',
  'siege.c',
  'tricks.c',
  'units.c',
)
