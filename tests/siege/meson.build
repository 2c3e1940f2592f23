suites += {'siege': files('runs.c')}

executable(
  'siege-measure',
  files('measure.c', 'trials.c', 'worth.c'),
  include_directories: '..',
  dependencies: [game, meson.get_compiler('c').find_library('m')],
  build_by_default: false,
)
