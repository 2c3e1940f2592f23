sources += files(
  'banter.c',
  'changes.c',
  'commanders.c',
  'land.c',
  'news.c',
  'parties.c',
  'phrases.c',
  'powers.c',
  'refusals.c',
  'siege.c',
  'tricks.c',
  'units.c',
)
