sources += files(
  'checker.c',
  'compiler.c',
  'exercises.c',
  'folder.c',
  'homework.c',
  'marks.c',
  'notes.c',
  'watcher.c',
)
