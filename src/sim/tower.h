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

/* See defence/roadblocks.h. */
static inline bool tower_is_roadblock(const World *world, const Tower *tower)
{
    return tower->def->road_health && tower_blocks(tower->def) &&
           land_terrain(&world->land, tower->tile) == ROAD;
}

static inline int64_t tower_full_health(const Tower *tower)
{
    return MAX(amount_scale(tower->spent, tower->def->road_health), 1);
}

static inline int64_t tower_health(const Tower *tower)
{
    return MAX(tower_full_health(tower) - tower->wounds, 0);
}

static inline bool tower_is_worn(const Tower *tower)
{
    return tower->used && tower->stats->uses &&
           tower->used >= tower->stats->uses;
}

/* In thousandths of a tick, with its neighbours' help. */
static inline int64_t tower_reload(const Tower *tower)
{
    return with_rest(tower->reload, tower->reload_rest);
}

/* Whether it fires shots itself. */
static inline bool tower_is_armed(const Tower *tower)
{
    return !tower_is_worn(tower) && tower->has_gun;
}

/* How many shots its next volley has. */
int tower_volley_size(const Tower *tower);

/* What a sale would return, and the share of its worth that it has lost by
 * wearing out. */
int64_t tower_refund(const World *world, const Tower *tower);
int tower_wear(const World *world, const Tower *tower);

/* The next tier of a branch, or NULL if the branch has no more. */
const Upgrade *tower_next_upgrade(const Tower *tower, int branch);

/* The highest tier of a branch, if the other branch is at tier `other`. Only
 * one can reach the top, unless the tower has `both_branches`. */
static inline int tower_top_tier(const TowerDef *def, int branch, int other)
{
    return MIN(def->tiers[branch],
               TIERS - (other == TIERS && !def->both_branches));
}

/* Whether its next tier is barred by the other branch. */
bool tower_branch_is_locked(const Tower *tower, int branch);

/* An event that says which tower, whose, of what kind, and where. */
Event tower_event(EventType type, const Tower *tower);
