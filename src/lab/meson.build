sources += files(
  'checker.c',
  'compiler.c',
  'exercises.c',
  'folder.c',
  'homework.c',
  'likeness.c',
  'marks.c',
  'notes.c',
  'submissions.c',
  'watcher.c',
)
