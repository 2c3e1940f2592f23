sources += files(
  'attacks.c',
  'commands.c',
  'fire.c',
  'place.c',
  'ranks.c',
  'rules.c',
  'scan.c',
  'settle.c',
  'spawn.c',
)
