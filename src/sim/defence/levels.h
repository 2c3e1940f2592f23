/* Levels. In endless play, a tower that has no upgrade left can buy levels.
 * Each adds to its damage, and costs more than the last. */
#pragma once

#include "sim/combos.h"

enum { TOWER_LEVEL_MAX = 1000 };

/* What its next level costs, or 0 if it can't have one now. */
int tower_level_cost(const World *world, const Tower *tower);

/* The damage bonus of a tower at this level. */
static inline int tower_level_bonus(const World *world, int level)
{
    return level * world->map->balance.level_damage;
}

enum { HOARD_BONUS_MAX = 3 * WHOLE };

/* The damage bonus for the gold that a seat has not spent, in whole
 * percents. */
static inline int hoard_bonus(const World *world, int seat)
{
    int rate = world->map->balance.hoard;
    int64_t exact =
        rate ? amount_scale(world->purses[seat], 10 * (int64_t)rate) : 0;
    return (int)MIN(exact - exact % 10, HOARD_BONUS_MAX);
}

/* All that adds to the damage of its shots. */
static inline int tower_damage_bonus(const World *world, const Tower *tower)
{
    return tower_level_bonus(world, tower->level) + tower->bonus +
           combos_kill_bonus(tower) + hoard_bonus(world, tower->seat);
}
