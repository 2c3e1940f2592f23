sources += files(
  'controls.c',
  'facts.c',
  'game.c',
  'hints.c',
  'hud.c',
  'kinds.c',
  'menu.c',
  'replay.c',
  'results.c',
  'sidebar.c',
  'stage.c',
  'tower_panel.c',
)
