suites += {'content': scene + files('art.c', 'boards.c', 'cards.c', 'doubts.c', 'loading.c', 'manual.c', 'typing.c')}
