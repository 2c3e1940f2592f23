suites += {
  'tables': files('chaos.c', 'tables.c'),
  'together': files('../host/server.c', 'screens.c'),
}
