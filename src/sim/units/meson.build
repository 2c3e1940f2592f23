sources += files(
  'commander.c',
  'fight.c',
  'march.c',
  'roster.c',
  'turncoats.c',
  'unit.c',
  'way.c',
)
