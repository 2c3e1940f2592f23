/* What a tower's kill sets off, by its `kill` keys. */
#pragma once

#include "sim/world.h"

/* For all that have died in this tick, and those that die of it in turn. An
 * enemy dies only once, so a chain ends. */
void kills_follow(World *world);
