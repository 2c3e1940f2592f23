sources += files(
  'ending.c',
  'journey.c',
  'portrait.c',
  'scene_page.c',
)
