suites += {'bot': files('ace.c', 'bots.c', 'generated.c', 'sites.c', 'solver.c')}
