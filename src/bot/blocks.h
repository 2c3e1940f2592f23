/* Square blocks of the board: where a defence that keeps to one would best
 * stand, and how much of a defence does. */
#pragma once

#include "bot/sites.h"

/* Fills `blocks` with those whose ground has most of the ways in range, best
 * first and not nearly the same. Returns how many: from 1 to `most`. */
int blocks_promising(const Map *map, int size, Block *blocks, int most);

/* The greatest share of the towers that one block holds, in thousandths.
 * Walls and what lies on the road don't count. */
int blocks_greatest_share(const World *world, int size);
