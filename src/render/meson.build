sources += files(
  'board.c',
  'canvas.c',
  'changes.c',
  'flashes.c',
  'look.c',
  'overlays.c',
  'pen.c',
  'pieces.c',
  'sky.c',
  'sprites.c',
  'survey.c',
  'terrain.c',
)
