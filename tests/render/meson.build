suites += {
  'render': scene + files('looks.c', 'picture.c', 'pieces.c', 'readable.c', 'sizes.c', 'specials.c', 'terrain.c', 'text.c'),
}
