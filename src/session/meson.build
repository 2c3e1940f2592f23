sources += files(
  'commands.c',
  'language.c',
  'pilot.c',
  'replay.c',
  'review.c',
  'safety.c',
  'session.c',
  'snapshots.c',
  'state.c',
  'trace.c',
  'verify.c',
)
