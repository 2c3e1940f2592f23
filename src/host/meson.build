sources += files(
  'accounts.c',
  'broadcast.c',
  'config.c',
  'limits.c',
  'lobby.c',
  'log.c',
  'login.c',
  'operator.c',
  'presence.c',
  'ranked.c',
  'watch.c',
  'who.c',
)
