sources += files('inspector.c', 'phases.c', 'things.c', 'views.c')
