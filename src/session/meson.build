sources += files(
  'commands.c',
  'csv.c',
  'language.c',
  'pilot.c',
  'replay.c',
  'session.c',
  'snapshots.c',
  'state.c',
  'trace.c',
  'verify.c',
)
