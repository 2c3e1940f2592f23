sources += files(
  'action.c',
  'dialog.c',
  'gauges.c',
  'layout.c',
  'preferences.c',
  'prompt.c',
  'ui.c',
  'widgets.c',
)
