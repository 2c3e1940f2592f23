sources += files('page.c', 'scene.c')
