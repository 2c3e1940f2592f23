sources += files(
  'controls.c',
  'hud.c',
  'results.c',
)
