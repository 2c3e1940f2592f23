suites += {'release': files('../store/scratch.c', 'lists.c', 'pins.c', 'server.c', 'transcripts.c')}
