suites += {
  'lab': files(
    '../host/server.c',
    'answers.c',
    'commands.c',
    'marking.c',
    'right.c',
    'screen.c',
    'trouble.c',
    'wrong.c',
  ),
}
