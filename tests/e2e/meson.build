# A suite for each area, so that they can run side by side.
suites += {
  'terminals': files('palette.c', 'terminals.c', 'usage.c', 'yard.c'),
  'terminfo': files('terminfo.c', 'yard.c'),
  'line': files('pacing.c', 'signals.c', 'yard.c'),
  'silence': files('silence.c', 'yard.c'),
}
suites += {'games': files('dropped.c', 'victory.c')}
