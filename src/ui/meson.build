sources += files(
  'action.c',
  'dialog.c',
  'gauges.c',
  'layout.c',
  'list.c',
  'page.c',
  'preferences.c',
  'ui.c',
  'widgets.c',
)
