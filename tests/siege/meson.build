suites += {'siege': files('runs.c')}

executable(
  'siege-measure',
  files('measure.c', 'trials.c'),
  include_directories: '..',
  dependencies: game,
  build_by_default: false,
)
