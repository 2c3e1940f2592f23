suites += {'bot': files('../balance/trials.c', 'ace.c', 'assessment.c', 'bots.c', 'generated.c', 'rules.c', 'sites.c', 'solver.c', 'units.c')}
