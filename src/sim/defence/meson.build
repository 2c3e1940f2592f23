sources += files(
  'commands.c',
  'fire.c',
  'place.c',
  'rules.c',
  'scan.c',
  'settle.c',
  'spawn.c',
)
