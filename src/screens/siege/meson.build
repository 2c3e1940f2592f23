sources += files(
  'card_face.c',
  'collection.c',
  'fronts.c',
  'menu.c',
  'offer.c',
  'story_page.c',
)
