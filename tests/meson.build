check = dependency('check', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if not check.found() or not vterm.found()
  subdir_done()
endif

maths = cc.find_library('m', required: false)

# Each folder adds to `support`, which every test program links, and to
# `suites`, where a name maps to a program's own sources.
support = []
suites = {}
subdir('support')
subdir('base')
subdir('sim')
subdir('term')
subdir('e2e')
subdir('content')
subdir('session')
subdir('bot')
subdir('balance')
subdir('fuzz')
subdir('store')
subdir('host')
subdir('siege')
subdir('together')
subdir('programs')
subdir('sortie')
subdir('render')
subdir('ui')
subdir('edit')
subdir('learn')
subdir('lab')
subdir('release')

# The tests spend their time in the game, so optimising them would only make
# the build slower.
quick = ['optimization=0']

testing = declare_dependency(
  link_whole: static_library(
    'support',
    support,
    dependencies: [game, check, vterm],
    override_options: quick,
  ),
  include_directories: '.',
  dependencies: [game, check, vterm, maths],
)

# These start first, so that none is left running alone at the end.
slowest = ['terminals', 'statistics', 'host', 'line', 'silence', 'together', 'lab', 'ui']

foreach name, files : suites
  test(
    name,
    executable(
      'test-' + name,
      files,
      dependencies: testing,
      override_options: quick,
      build_by_default: false,
    ),
    depends: glacis,
    env: {'GLACIS': glacis.full_path(), 'GLACIS_SOURCE': meson.project_source_root()},
    timeout: 900,
    priority: name in slowest ? 1 : 0,
    # So that a run can leave this one out.
    suite: name == 'statistics' ? name : '',
  )
endforeach

on_a_line = files('support/console.c', 'support/line.c')
benches = {
  'watch': ['bench/watch.c', on_a_line],
  'host': ['bench/host.c', on_a_line],
  'large': ['bench/large.c', on_a_line],
  'store': 'bench/store.c',
  'all-pairs': ['bench/all_pairs.c', '../src/main.c'],
}
bench_programs = []
foreach name, files : benches
  bench_programs += executable(
    'bench-' + name,
    files,
    dependencies: [game, vterm],
    build_by_default: false,
  )
endforeach
alias_target('benchmarks', bench_programs)

test('advice', find_program('install/advice.sh'))
test(
  'completion',
  find_program('install/completion.sh'),
  args: [glacis.full_path(), meson.project_source_root() / 'data/completion.bash'],
  depends: glacis,
  timeout: 900,
)
