/* Ranks: in endless play, a tower that has no upgrade left can still be made
 * to hit harder, at a price that rises each time. */
#pragma once

#include "sim/world.h"

enum { RANK_MAX = 1000 };

/* What its next rank costs, or 0 if it can't have one now. */
int rank_cost(const World *world, const Tower *tower);

/* The share by which so many ranks raise a tower's damage. */
static inline int rank_might(const World *world, int rank)
{
    return rank * world->map->balance.rank_damage;
}
