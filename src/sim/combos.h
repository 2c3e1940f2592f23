/* What makes towers work together: a shot that does more to a victim in some
 * condition, what follows from a kill, and what a tower gains from its
 * neighbours. */
#pragma once

#include "sim/world.h"

enum {
    NEIGHBOUR_RANGE = 2 * TILE,
    KIN_MAX = 4,     /* neighbours of its own kind that a tower gains by */
    FED_MAX = 50,    /* kills that it gains by */
    BURSTS_MAX = 64, /* in a tick, which bounds a chain of them */
    PASSED_LASTS = 3 * TICKS_PER_SECOND, /* a burn or slow that is passed */
};

static inline bool by_victim_is_none(const ByVictim *shares)
{
    return memcmp(shares, &(ByVictim){{0}}, sizeof *shares) == 0;
}

/* The sum of the shares whose conditions hold. */
int combos_share(const ByVictim *shares, const Enemy *victim);

/* The share that its place and its neighbours add to a tower's damage. */
int combos_standing(const World *world, const Tower *tower);

/* The share that its kills add. */
static inline int combos_fed(const Tower *tower)
{
    return (int)MIN(tower->kills, FED_MAX) * tower->stats->kill.feeds;
}
