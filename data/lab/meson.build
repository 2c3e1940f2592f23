exercises = [
  'cells', 'loop', 'walk', 'face', 'nearest', 'cooldown', 'aim',
  'fly', 'hit', 'pierce', 'slow', 'fan', 'homing', 'mouse',
]

lab_blanks = []
lab_answers = []
lab_checks = files('checks/runner.c', 'checks/scene.c', 'checks/tools.c')
foreach name : exercises
  lab_blanks += files('exercises' / name + '.c')
  lab_answers += files('answers' / name + '.c')
  lab_checks += files('checks' / name + '.c')
endforeach

lab = lab_blanks + lab_answers + lab_checks + files(
  'Makefile',
  'README',
  'game.c',
  'lab.h',
  'checks/check.h',
  'checks/check.sh',
  '../../src/lab/report.h',
)

# A student's compiler builds all this. We do so only for the warnings and the
# analysis.
lab_includes = include_directories('.', '../../src')
static_library(
  'lab',
  'game.c',
  lab_answers,
  lab_checks,
  include_directories: lab_includes,
  dependencies: ncurses,
)
static_library('lab-blanks', lab_blanks, c_args: '-Wno-unused-parameter')
