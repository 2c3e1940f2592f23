sources += files(
  'commander.c',
  'fight.c',
  'march.c',
  'roster.c',
  'unit.c',
  'way.c',
)
