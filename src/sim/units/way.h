/* Where units can walk: over ground, hills and road, and on their own side of
 * the board. Towers don't stop them. */
#pragma once

#include "sim/world.h"

bool way_is_walkable(const World *world, Tile tile);

/* Counts the steps from every tile to `goal`. */
void way_solve(const World *world, Tile goal, Maze *way);

bool way_exists(const World *world, Tile from, Tile to);

/* The walkable tile that is nearest to `tile`, after `skipped` nearer ones.
 * Of two that are equally near, road comes first. */
Tile way_nearest(const World *world, Tile tile, int skipped);

/* Where a seat's commander starts. Partners get a tile each. */
Tile way_post(const World *world, int seat);

/* Where a new barracks sends its soldiers from `home`: to the nearest tile in
 * its range that enemies walk on. With no such tile, they stay at home. */
Tile way_first_rally(const World *world, const Tower *barracks, Tile home);

/* The point that is so far `along` a step from one tile to the next. */
static inline Vec way_position(Tile tile, Tile next, int along)
{
    Vec centre = tile_centre(tile);
    return (Vec){centre.x + (next.x - tile.x) * along,
                 centre.y + (next.y - tile.y) * along};
}
