sources += files(
  'level.c',
  'monster.c',
  'rules.c',
  'ship.c',
)
