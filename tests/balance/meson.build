suites += {
  'balance': files('content.c', 'plans.c', 'sample.c'),
  'statistics': files('table.c'),
}
