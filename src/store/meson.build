sources += files(
  'boards.c',
  'folders.c',
  'journal.c',
  'lock.c',
  'maps.c',
  'record.c',
  'saves.c',
  'score_file.c',
  'scores.c',
  'settings.c',
  'store.c',
  'summary.c',
)
