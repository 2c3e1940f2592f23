/* Maps that are read from several groups of keys, each over the one before.
 * Packs and lessons need that. The functions are in load.c; they are not in
 * load.h, so that its users need not include libconfig. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Whether a group has any of the keys that say where enemies go. */
bool gives_ways(Setting *group);

/* One of the groups must say where enemies go. NULL if there is a problem.
 * `problems` is the list that the groups report to. */
Map *read_layered_map(Setting *const *groups, int count, Problems *problems);

/* Reads a map's text over what its pack shares. A map of format 1 takes
 * nothing from its pack. */
Map *read_map_over(Setting *shared, const char *text, Problems *problems);

/* Finds the problems in what a pack shares, before there is any map. */
void check_layer(Setting *shared);
