sources += files(
  'card_face.c',
  'collection.c',
  'menu.c',
  'offer.c',
  'recap_page.c',
)
