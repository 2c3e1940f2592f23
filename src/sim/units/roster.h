/* Which units there are. The commanders come first in `world->units`, in
 * order of seat, and never leave it. A barracks' soldiers last as long as it
 * does, and raised ones until they fall or no wave runs. */
#pragma once

#include "sim/world.h"

/* Puts the commanders at their posts, as a game begins. */
void units_start(World *world);

/* Works out all that depends on the units' state. The towers' kinds and the
 * enemies must have been refreshed. */
void units_refresh(World *world);

/* Adds and removes soldiers to match the towers. Call it when
 * `world->must_muster` is set, as towers_refresh does. */
void units_muster(World *world);

/* Counts down the fallen, and brings back those that are due, in phase 1. */
void units_return(World *world);

/* When no wave runs any more, every unit is healed and at its goal. */
void units_rest(World *world);
