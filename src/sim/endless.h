/* Endless waves that are newly mixed. Each follows from the game's seed and
 * its own number, so it can be shown beforehand and needs no saving. */
#pragma once

#include "sim/map.h"

enum {
    MODEL_WAVES = 10, /* endless play is made from the map's last so many */
    MIX_PARTIES = 3,  /* groups in a mixed wave, besides a boss */
    BOSS_EVERY = 5,
    ELITES_EVERY = 4, /* waves until one more party is of elites */
};

/* Room for a mixed wave. It owns no memory, and must not be copied. */
typedef struct {
    Wave wave;
    Group groups[MIX_PARTIES + 1];
} Mix;

/* Mixes the wave that comes `beyond` the map's last, counted from 1. Before
 * `growth`, its parties are together as hard as the hardest of the models. */
const Wave *endless_mix(const Map *map, uint64_t seed, int beyond, Mix *room);
