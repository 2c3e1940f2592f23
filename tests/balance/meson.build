suites += {
  'balance': files('content.c', 'plans.c', 'sample.c'),
  'statistics': files('acts.c', 'duels.c', 'lists.c', 'table.c', 'trials.c', 'versus.c'),
}

executable(
  'measure',
  files('lists.c', 'measure.c', 'parked.c', 'trials.c'),
  include_directories: '..',
  dependencies: game,
  build_by_default: false,
)

executable(
  'rivals',
  files('duels.c', 'rivals.c'),
  include_directories: '..',
  dependencies: game,
  build_by_default: false,
)
