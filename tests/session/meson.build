suites += {
  'session': scene + files('history.c', 'language.c', 'program.c', 'states.c', 'tallies.c'),
}
