/* Towers as they stand: what they are worth, and what they do for each
 * other. */
#pragma once

#include "sim/world.h"

/* Works out all that depends on which towers stand where: the table of tiles,
 * the bonuses, and the maze. Call it after any change to the towers. */
void towers_refresh(World *world);

void tower_remove(World *world, const Tower *tower);

/* A trap on the road blocks nothing, and enemies' shots fly over it. */
static inline bool tower_blocks(const TowerDef *def)
{
    return !has_bit(def->on, ROAD);
}

static inline bool tower_is_worn(const Tower *tower)
{
    return tower->stats->uses && tower->used >= tower->stats->uses;
}

/* In thousandths of a tick, with its neighbours' help. */
static inline int64_t tower_reload(const Tower *tower)
{
    return with_rest(tower->reload, tower->reload_rest);
}

/* Whether it fires shots itself. */
static inline bool tower_is_armed(const Tower *tower)
{
    return tower->reload && !tower_is_worn(tower) &&
           !tower->stats->soldiers.count;
}

/* How many shots its next volley has. */
int tower_volley_size(const Tower *tower);

/* What a sale would return, and the share of its worth that it has lost by
 * wearing out. */
int64_t tower_refund(const World *world, const Tower *tower);
int tower_wear(const World *world, const Tower *tower);

/* The next tier of a branch, or NULL if the branch has no more. */
const Upgrade *tower_next_upgrade(const Tower *tower, int branch);

/* Only one branch can reach the top tier. */
bool tower_branch_is_locked(const Tower *tower, int branch);

/* An event that says which tower, whose, of what kind, and where. */
Event tower_event(EventType type, const Tower *tower);
