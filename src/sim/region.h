/* Sets of tiles: the path that walkers take, and what a range reaches. */
#pragma once

#include "sim/maze.h"

typedef struct {
    bool has[BOARD_HEIGHT][BOARD_WIDTH];
} Region;

/* Where walkers go: the roads, or on an open map the paths through `maze`. */
Region region_of_path(const Land *land, const Maze *maze);

/* The tiles whose centres are within `range` of a tile's. */
Region region_in_range(Tile centre, int range);

/* How many tiles are in both. */
int region_overlap(const Region *a, const Region *b);
