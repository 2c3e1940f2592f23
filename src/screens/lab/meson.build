sources += files('page.c')
