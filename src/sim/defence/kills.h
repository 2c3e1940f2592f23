/* What happens when a tower kills, as its `kill` keys say. */
#pragma once

#include "sim/world.h"

/* Runs it for each enemy that died in this tick, and for those that die as a
 * result. An enemy dies only once, so the chain ends. */
void kills_follow(World *world);
