/* Drops lie on a tile for a few seconds of a wave. There are three types:
 *
 *   coins  from a dead enemy, for a commander that has `coins` to collect
 *   fire   behind a marching commander that has a `trail`
 *   bomb   from a tower that `explodes` when it is sold or destroyed
 *
 * A sale is a command, and enemies may be hurt only in a tick. That is why a
 * tower leaves a bomb, and doesn't explode at once. */
#pragma once

#include "sim/world.h"

enum {
    COIN_TICKS = 6 * TICKS_PER_SECOND,
    COIN_REACH = 3 * TILE / 2,
    FIRE_TICKS = 4 * TICKS_PER_SECOND,
    FIRE_EVERY = TICKS_PER_SECOND / 2,
    BOMB_TICKS = TICKS_PER_SECOND / 3,
    BOMB_RADIUS = 3 * TILE,
};

void drops_add_coins(World *world, const Enemy *dead, int64_t bounty);
void drops_add_fire(World *world, const Unit *commander);

/* The damage of a tower's bomb, if its owner gets `refund` back. Only gold
 * that is lost counts, so a full refund buys no damage. */
int64_t drops_bomb_damage(const World *world, const Tower *tower,
                          int64_t refund);
void drops_add_bomb(World *world, const Tower *tower, int64_t refund);

/* Runs one tick of each. */
void drops_run(World *world);

/* When no wave runs, the commanders get the coins that are left. So it never
 * pays to keep the last enemy alive. */
void drops_clear(World *world);
