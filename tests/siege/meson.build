suites += {
  'siege': files(
    'armies.c',
    'cards.c',
    'combinations.c',
    'journey.c',
    'plans.c',
    'runs.c',
    'saves.c',
    'stops.c',
    'veterans.c',
    'worth.c',
  ),
  'statistics': suites['statistics'] + files('lazy.c', 'table.c', 'trials.c'),
}

executable(
  'siege-measure',
  files('lazy.c', 'measure.c', 'plans.c', 'trials.c', 'worth.c'),
  include_directories: '..',
  dependencies: [game, maths],
  build_by_default: false,
)
