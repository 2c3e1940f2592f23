web_sources = files('file_times.c', 'files.c', 'main.c', 'terminal.c')

if not for_web
  # Only so that the warnings and the analysis cover them.
  static_library('web', web_sources, include_directories: '..')
  subdir_done()
endif

imports = meson.current_source_dir() / 'page' / 'imports.js'
executable(
  'glacis',
  web_sources,
  '../app/loop.c',
  '../app/verify.c',
  dependencies: game,
  link_depends: imports,
  link_args: [
    '--js-library=' + imports,
    '-sENVIRONMENT=web',
    '-sMODULARIZE',
    '-sEXPORT_ES6',
    '-sDYNAMIC_EXECUTION=0',
    '-sALLOW_MEMORY_GROWTH',
    '-sINVOKE_RUN=0',
    '-sEXPORTED_FUNCTIONS=_main,_web_open',
    '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall',
    # Only the loop waits, and nothing calls it through a pointer. So only a
    # few functions need the code that leaves them and comes back.
    '-sASYNCIFY',
    '-sASYNCIFY_IMPORTS=browser_wait',
    '-sASYNCIFY_IGNORE_INDIRECT',
  ],
)
