sources += files(
  'codex.c',
  'help.c',
  'maps.c',
  'records.c',
  'resume.c',
  'scores.c',
  'settings.c',
  'title.c',
)
