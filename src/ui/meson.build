sources += files(
  'action.c',
  'dialog.c',
  'gauges.c',
  'graph.c',
  'layout.c',
  'list.c',
  'page.c',
  'preferences.c',
  'prompt.c',
  'scroll.c',
  'ui.c',
  'widgets.c',
)
