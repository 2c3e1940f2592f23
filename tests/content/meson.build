suites += {'content': scene + files('art.c', 'boards.c', 'cards.c', 'commanders.c', 'warnings.c', 'loading.c', 'manual.c', 'typing.c')}
