sources += files(
  'controls.c',
  'hud.c',
)
