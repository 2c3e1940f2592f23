suites += {'base': files('clock.c', 'geometry.c', 'number.c', 'random.c', 'text.c')}
