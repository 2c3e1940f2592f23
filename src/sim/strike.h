/* One hit on an enemy, with its splash and its jumps. */
#pragma once

#include "sim/world.h"

/* Returns whether the shot could hit it, which uses up some pierce. */
bool hit_enemy(World *world, Shot *shot, Enemy *enemy);
