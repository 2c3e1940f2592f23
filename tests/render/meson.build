suites += {
  'render': scene + files('looks.c', 'picture.c', 'pieces.c', 'terrain.c', 'text.c'),
}
