sources += files(
  'action.c',
  'dialog.c',
  'gauges.c',
  'layout.c',
  'list.c',
  'page.c',
  'preferences.c',
  'prompt.c',
  'ui.c',
  'widgets.c',
)
