/* Maps made from a seed: the same one on every machine. */
#pragma once

#include "base/random.h"
#include "sim/map.h"

/* A map with the standard towers and enemies, for the caller to free. */
Map *generate_map(uint64_t seed);

/* Makes a name such as "Wolf Ford". Its first word chooses the map's
 * theme. */
void generate_name(Random *random, char name[NAME_SIZE]);
