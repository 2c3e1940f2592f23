suites += {
  'store': files(
    'commands.c',
    'crash.c',
    'crash_endings.c',
    'faults.c',
    'fixtures.c',
    'journal.c',
    'pack_updates.c',
    'packs.c',
    'record.c',
    'saves.c',
    'scores.c',
    'scratch.c',
    'seats.c',
    'settings.c',
    'store.c',
  ),
}
