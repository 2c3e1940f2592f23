sources += files(
  'bot.c',
  'force.c',
  'shopper.c',
  'sites.c',
  'solver.c',
  'sortie.c',
  'threat.c',
  'traffic.c',
)
