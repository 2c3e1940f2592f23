sources += files(
  'game.c',
  'gifts.c',
  'halves.c',
  'ladder_page.c',
  'menu.c',
  'players.c',
  'results.c',
  'sends.c',
  'talk.c',
  'waiting.c',
)
