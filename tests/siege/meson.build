suites += {'siege': files('runs.c')}
