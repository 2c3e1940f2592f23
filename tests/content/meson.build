suites += {'content': scene + files('boards.c', 'cards.c', 'loading.c', 'manual.c', 'typing.c')}
