/* Units that stand still hold walkers, and trade blows with them. */
#pragma once

#include "sim/world.h"

/* Cleaving reaches units this far from the enemy. */
enum { CLEAVE_RADIUS = 3 * TILE / 2 };

/* Each unit with room takes hold of the nearest walkers, in phase 3. */
void units_take_hold(World *world);

/* Units strike, and those whom they hold strike back, in phase 6. A unit's
 * shot doesn't fly: it hits at once. */
void units_fight(World *world);

/* Units let go of enemies that have died or dug in, in phase 7. */
void units_drop_the_gone(World *world);

/* The nearest unit in range that has not fallen, or NULL. */
const Unit *unit_nearest(const World *world, Vec from, int range);

/* Wounds every unit within a radius of a point. */
void units_wound_within(World *world, Vec centre, int radius, Id enemy,
                        int64_t damage);
