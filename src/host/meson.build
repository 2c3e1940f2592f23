sources += files(
  'accounts.c',
  'broadcast.c',
  'limits.c',
  'lobby.c',
  'log.c',
  'login.c',
  'operator.c',
  'presence.c',
  'watch.c',
  'who.c',
)
