sources += files('match.c')
