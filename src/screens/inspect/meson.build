sources += files(
  'inspector.c',
  'loop_page.c',
  'pages.c',
  'phases.c',
  'values.c',
)
