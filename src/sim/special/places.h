/* The special rules that depend on where towers stand: wires, duets and lone
 * towers. Screens and bots also ask about a tower that is not yet built, so
 * most of these take a tile. */
#pragma once

#include "sim/world.h"

enum {
    LONE_RANGE = 40 * TILE, /* more than the board's diagonal */
    FREEZE_RADIUS = 2 * TILE,
};

/* Works out `has_specials`, the wires, and which towers are lone. Mines go
 * with their tower. It is a part of towers_refresh. */
void special_refresh(World *world);

/* Whether it has shots that fly, unlike a barracks or a helper. */
static inline bool has_gun(const Stats *stats)
{
    return stats->gun.cooldown && !stats->soldiers.count;
}

bool special_is_lone(const World *world, const Stats *stats, Tile tile);

/* The gun that would fire the shots of a tower of this kind on this tile, if
 * that has `duet`; or NULL. */
const Tower *special_partner(const World *world, int kind, Tile tile);

/* Whether a tower on this tile would string a wire to `other`. */
bool special_can_wire(const World *world, const Stats *stats, Tile tile,
                      const Tower *other);

/* Moves to a wire's next tile. False once it has reached the far end. */
static inline bool wire_follow(Leg *leg)
{
    leg_enter_next_tile(leg);
    return !leg_in_last_tile(leg);
}

/* The tower that powers the strongest wire on a tile, or NULL. */
const Tower *special_wire_at(const World *world, Tile tile);

/* NULL if there is none. */
const Mine *special_mine_at(const World *world, Tile tile);

static inline int special_stored_volleys(const Tower *tower)
{
    return tower->reload ? tower->stored / tower->reload : 0;
}
