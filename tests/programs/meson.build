suites += {'programs': files('../host/server.c', 'arena.c', 'clips.c', 'referee.c')}
