sources += files(
  'answers.c',
  'arena/games.c',
  'arena/standings.c',
  'line_mode.c',
  'programs/faults.c',
  'programs/json.c',
  'programs/messages.c',
  'programs/program.c',
  'programs/referee.c',
  'siege.c',
  'story.c',
  'waves.c',
)
