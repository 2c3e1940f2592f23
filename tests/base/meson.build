suites += {'base': files('clock.c', 'geometry.c', 'number.c', 'plural.c', 'random.c', 'text.c')}
