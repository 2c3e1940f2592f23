/* The levels of Sortie, the arcade mode. A level takes the place of a wave,
 * so `world->wave` holds its number. That is 0 until the first tick. */
#pragma once

#include "sim/world.h"

enum { HASTE_MAX = 3 * WHOLE };

/* The level that is being played, or is about to be. */
static inline int sortie_level_number(const World *world)
{
    return MAX(world->wave, world->map->arcade.start);
}

/* After the last level, they all come round again. */
const Level *sortie_level(const World *world);

/* How many times all the levels have been played, and how much faster that
 * makes the monsters, in thousandths. */
int sortie_lap(const World *world);
int sortie_haste(const World *world);

/* The kind that is the level's boss, or NULL. */
const EnemyDef *level_boss(const Map *map, const Level *level);
