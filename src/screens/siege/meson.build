sources += files(
  'camp.c',
  'card_face.c',
  'collection.c',
  'fronts.c',
  'offer.c',
  'story_page.c',
)
