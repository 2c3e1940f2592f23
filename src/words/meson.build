sources += files(
  'banter.c',
  'changes.c',
  'choices.c',
  'commanders.c',
  'land.c',
  'news.c',
  'parties.c',
  'phrases.c',
  'refusals.c',
  'siege.c',
  'tricks.c',
  'units.c',
)
