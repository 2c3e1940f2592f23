/* Fences: straight or slanting lines of walls across the way on an open map.
 * One after another, they make a maze. */
#pragma once

#include "sim/world.h"

enum { FENCE_MAX = BOARD_HEIGHT };

typedef struct {
    Tile tiles[FENCE_MAX];
    int count;   /* 0 if no fence would help */
    double gain; /* the share that it adds to the towers' damage */
} Fence;

/* Tries random fences of at most `most` walls of one kind, and gives the one
 * that helps most for its length. */
Fence fence_find(const World *world, int kind, int most, uint64_t seed);
