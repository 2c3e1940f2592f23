/* Moving a tower, on a map that has a `move_time`. It is free, and the tower
 * keeps its tiers, its kills and its wounds. On an open map it leaves rubble
 * as a sale does, so that a wall can't be used as a door. */
#pragma once

#include "sim/command.h"

Refusal relocate_check(const World *world, Command command);
void relocate_tower(World *world, Command command);
