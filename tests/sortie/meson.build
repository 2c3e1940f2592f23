suites += {
  'sortie': scene + files(
    '../ui/desk.c',
    'bot.c',
    'files.c',
    'flight.c',
    'levels.c',
    'monsters.c',
    'screen.c',
    'ship.c',
    'terminal.c',
  ),
}
