/* What makes towers work together: extra damage to an enemy in some
 * condition, such as slowed, and bonuses from neighbours and kills. */
#pragma once

#include "sim/world.h"

enum {
    NEIGHBOUR_RANGE = 2 * TILE,
    KIN_MAX = 4,        /* the most neighbours of its kind that count */
    KILLS_COUNTED = 50, /* the most kills that count */
    BURSTS_MAX = 64,    /* in one tick, so that a chain of them ends */
    PASSED_LASTS =
        3 * TICKS_PER_SECOND, /* a burn or slow that a kill passes on */
};

static inline bool by_victim_is_none(const ByVictim *shares)
{
    return memcmp(shares, &(ByVictim){{0}}, sizeof *shares) == 0;
}

/* The sum of the bonuses whose conditions are true of this enemy. */
int combos_share(const ByVictim *shares, const Enemy *victim);

/* The damage bonus that a tower gets from its tile and its neighbours. */
int combos_place_bonus(const World *world, const Tower *tower);

/* The damage bonus that a tower gets from its kills. */
static inline int combos_kill_bonus(const Tower *tower)
{
    return (int)MIN(tower->kills, KILLS_COUNTED) * tower->stats->kill.feeds;
}
