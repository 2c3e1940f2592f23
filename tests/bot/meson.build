suites += {'bot': files('ace.c', 'assessment.c', 'bots.c', 'generated.c', 'sites.c', 'solver.c')}
