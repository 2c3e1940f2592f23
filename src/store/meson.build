sources += files(
  'folders.c',
  'journal.c',
  'lock.c',
  'maps.c',
  'record.c',
  'saves.c',
  'scores.c',
  'settings.c',
  'store.c',
  'summary.c',
)
