suites += {'content': scene + files('boards.c', 'loading.c', 'manual.c', 'typing.c')}
