/* What is legal in a map, but surely not what its author meant. */
#pragma once

#include "content/read.h"
#include "sim/map.h"

/* Checks a finished map, which was read from `root`. */
void warn_of_map(const Map *map, Setting *root, Problems *problems);

/* The checks that need no board, for what a pack's maps share. */
void warn_of_guns(const Map *map, Setting *root, Problems *problems);
