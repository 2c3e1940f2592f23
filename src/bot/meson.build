sources += files(
  'bot.c',
  'force.c',
  'outlook.c',
  'shopper.c',
  'sites.c',
  'solver.c',
  'sortie.c',
  'team.c',
  'traffic.c',
)
