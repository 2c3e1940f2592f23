/* Square blocks of the board. These measure whether a map can be won from one
 * small area. */
#pragma once

#include "bot/sites.h"

/* Fills `blocks` with those that have most of the road in range, best first,
 * and no two nearly the same. Returns how many: from 1 to `most`. */
int blocks_promising(const Map *map, int size, Block *blocks, int most);
