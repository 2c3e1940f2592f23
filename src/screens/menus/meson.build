sources += files(
  'codex.c',
  'commanders.c',
  'game_label.c',
  'help.c',
  'map_list.c',
  'maps.c',
  'medals.c',
  'modifiers.c',
  'records.c',
  'scores.c',
  'settings.c',
  'title.c',
)
