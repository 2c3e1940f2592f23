suites += {'release': files('../store/scratch.c', 'lists.c', 'pins.c', 'transcripts.c')}
