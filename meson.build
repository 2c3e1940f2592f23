project(
  'glacis',
  'c',
  version: '2.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'optimization=2', 'debug=false'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  # For POSIX 2008. Defining _XOPEN_SOURCE would clash with ncurses' own.
  '-D_GNU_SOURCE',
  # For dates after 2038 on 32-bit machines, from glibc 2.34.
  '-D_TIME_BITS=64',
  '-DGLACIS_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Text is cut to fit the screen on purpose.
    '-Wno-format-truncation',
  ),
  language: 'c',
)

# The locale in which all text is UTF-8.
utf8 = host_machine.system() == 'darwin' ? 'UTF-8' : 'C.UTF-8'
add_project_arguments('-DGLACIS_LOCALE="@0@"'.format(utf8), language: 'c')

libconfig = dependency('libconfig')
# package/web.sh builds for a browser, which has no terminal.
for_web = host_machine.system() == 'emscripten'
ncurses = for_web ? [] : dependency('ncursesw')

subdir('data')
subdir('src')
if for_web
  subdir_done()
endif

glacis = executable('glacis', 'src/main.c', dependencies: game, install: true)

subdir('man')
install_data(
  'data/completion.bash',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  rename: 'glacis',
)

install_data(
  'data/glacis.desktop',
  install_dir: get_option('datadir') / 'applications',
)

subdir('tests')
