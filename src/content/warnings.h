/* What is legal in a map, but surely not what its author meant. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Checks a finished map. `root` is its parsed file, which gives the line
 * numbers. */
void warn_of_map(const Map *map, Setting *root, Problems *problems);

/* Checks only the towers' guns. A pack's shared settings get this check,
 * because they have no board for the others. */
void warn_of_guns(const Map *map, Setting *root, Problems *problems);
