/* The spatial grid: a bucket of enemies for each tile, so that a tower or a
 * shot looks only at the enemies near it. Most enemies stay in their tile
 * from one tick to the next, so few have to change buckets. */
#pragma once

#include "sim/world.h"

/* Fills the buckets from nothing. That is needed when enemies' indexes
 * change. */
void grid_fill(World *world);

/* Puts the enemies that have just been added into their buckets. */
void grid_extend(World *world);

/* Puts an enemy into the bucket of its tile, or takes it out. One that is
 * not on the board is in no bucket. */
void grid_add(World *world, int index);
void grid_remove(World *world, int index);

/* How many enemies are in the bucket of a tile of the board. */
int grid_count(const Grid *grid, Tile tile);

/* Lists, by index and in no order, every enemy on the board that could be
 * within `margin` of the line from `a` to `b`. Some will be farther,
 * but all are on the side that `a` is. */
void grid_gather(World *world, Vec a, Vec b, int margin, Indexes *found);

/* Like grid_gather, for towers. */
void grid_gather_towers(World *world, Vec a, Vec b, int margin,
                        Indexes *found);
