sources += files(
  'inspector.c',
  'loop_page.c',
  'phases.c',
  'values.c',
  'views.c',
)
