sources += files('inspector.c', 'phases.c', 'values.c', 'views.c')
