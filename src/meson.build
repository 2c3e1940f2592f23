sources = []
subdir('sim')
rules_sources = sources
subdir('base')
subdir('content')
subdir('session')
subdir('bot')
subdir('store')
subdir('match')
subdir('render')
subdir('words')
subdir('lab')
subdir('ui')
subdir('screens')
if not for_web
  subdir('term')
  subdir('lines')
  subdir('host')
  subdir('app')
endif

# The source that a lesson can show, as it is in this very build.
embedded += custom_target(
  'SOURCE_FILES',
  input: rules_sources + files(
    'app/loop.c',
    'base/columns.c',
    'base/geometry.c',
    'base/geometry.h',
    'base/random.c',
    'screens/learn/flaws.c',
    'screens/learn/nearest.c',
    'screens/learn/timekeeping.c',
    'screens/learn/ball.c',
    'screens/learn/serial_line.c',
    'render/canvas.h',
    'render/enemies.c',
    'render/pieces.c',
    'render/shots.c',
    'render/towers.c',
    'base/clock.c',
    'session/commands.c',
    'session/replay.c',
    'session/session.c',
    'session/state.c',
    'sim/leg.h',
    'sim/shot.h',
    'sim/target.h',
    'term/painter.c',
    # Last, since a name alone opens the first function that has it.
    'match/table/heartbeat.c',
    'match/table/lockstep.c',
    'match/table/table.c',
    'screens/learn/between.c',
    'screens/learn/copies.c',
    'screens/learn/repair.c',
    'screens/learn/search.c',
  ),
  output: 'source_files.c',
  command: [embed, 'SOURCE_FILES', '@INPUT@'],
  capture: true,
)

# Everything but main, so that the tests can link it too.
game = declare_dependency(
  link_with: static_library(
    'game',
    sources,
    embedded,
    dependencies: [libconfig, ncurses],
    # It goes in no shared library, so the compiler may inline more.
    pic: false,
  ),
  include_directories: '.',
  dependencies: [libconfig, ncurses],
)

subdir('web')
