sources += files(
  'game.c',
  'ladder_page.c',
  'menu.c',
  'players.c',
  'sends.c',
  'talk.c',
  'versus.c',
  'waiting.c',
)
