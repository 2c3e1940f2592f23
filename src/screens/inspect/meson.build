sources += files(
  'inspector.c',
  'pages.c',
  'phases.c',
  'values.c',
)
