sources += files(
  'monster.c',
  'rules.c',
  'ship.c',
)
