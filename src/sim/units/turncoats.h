/* A walker that is killed by a commander with `turns` rises as a turncoat. It
 * walks back to the nearest gate, and hits the walkers that it meets. Each
 * blow costs it as much health as the blow has damage. It goes when its
 * health is used up, or when no wave runs. */
#pragma once

#include "sim/world.h"

/* Raises those that a commander has killed in this tick. Call it before the
 * dead are removed. */
void turncoats_raise(World *world, const Unit *commander);

/* Runs one tick of each. */
void turncoats_run(World *world);
