sources += files(
  'games.c',
  'standings.c',
)
