/* Endless waves that are mixed at random. Each depends only on the game's
 * seed and its own number, so it can be shown early and needs no saving. */
#pragma once

#include "sim/map.h"

enum {
    MODEL_WAVES = 10, /* endless waves are based on this many last waves */
    MIX_GROUPS = 3,   /* groups in a mixed wave, besides a boss */
    BOSS_EVERY = 5,
    ELITES_EVERY = 4, /* waves until one more group is of elites */
};

/* Room for a mixed wave. It owns no memory, and must not be copied. */
typedef struct {
    Wave wave;
    Group groups[MIX_GROUPS + 1];
} Mix;

/* Mixes the wave that comes `beyond` waves after the map's last. Before
 * `growth` is applied, it is as hard as the hardest of the model waves. */
const Wave *endless_mix(const Map *map, uint64_t seed, int beyond, Mix *room);
