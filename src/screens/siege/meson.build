sources += files(
  'card_face.c',
  'menu.c',
  'offer.c',
  'recap_page.c',
  'region.c',
  'region_picture.c',
  'run_page.c',
  'start_page.c',
)
