suites += {
  'tables': files(
    'chaos.c',
    'duels.c',
    'lockstep.c',
    'pacing.c',
    'players.c',
    'requests.c',
    'seats.c',
  ),
  'together': files('../host/server.c', 'screens.c'),
}
