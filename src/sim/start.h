/* Starts a world, for a new game or from a stored state. */
#pragma once

#include "sim/rules.h"

/* A game at tick 0. The map must outlive it. */
void world_start(World *world, const Map *map, Difficulty difficulty,
                 uint64_t seed);

/* Works out all the fields that depend on the state. */
void world_refresh(World *world);
