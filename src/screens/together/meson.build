sources += files(
  'company.c',
  'gifts.c',
  'hall.c',
  'halves.c',
  'ladder_page.c',
  'players.c',
  'sends.c',
  'talk.c',
  'verdict.c',
  'waiting.c',
)
