sources += files(
  'attacks.c',
  'change.c',
  'commands.c',
  'fire.c',
  'place.c',
  'power.c',
  'ranks.c',
  'rules.c',
  'sale.c',
  'scan.c',
  'settle.c',
  'spawn.c',
)
