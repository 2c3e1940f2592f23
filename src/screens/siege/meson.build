sources += files(
  'card_face.c',
  'collection.c',
  'menu.c',
  'muster.c',
  'offer.c',
  'recap_page.c',
  'region.c',
  'region_picture.c',
  'run_page.c',
)
