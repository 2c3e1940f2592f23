sources += files(
  'phrases.c',
)
