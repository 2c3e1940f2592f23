sources += files('firing.c', 'flight.c', 'hits.c', 'places.c', 'special.c')
