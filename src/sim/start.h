/* Starting a world, afresh or from a stored state. */
#pragma once

#include "sim/rules.h"

/* A game at tick 0. The map must outlive it. */
void world_start(World *world, const Map *map, Difficulty difficulty,
                 uint64_t seed);

/* Works out again all that follows from the state. */
void world_refresh(World *world);
