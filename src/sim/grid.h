/* The spatial grid: a bucket of enemies for each tile, so that a tower or a
 * shot looks only at the enemies near it. Most enemies stay in their tile
 * from one tick to the next, so few have to change buckets.
 *
 * A bucket is a ring of links: that of its tile, and those of its enemies.
 * A ring has no ends, so leaving it is the same for every enemy. */
#pragma once

#include "sim/world.h"

enum { GRID_FIRST_ENEMY = BOARD_WIDTH * BOARD_HEIGHT }; /* in Grid.links */

static inline unsigned grid_link_at(int x, int y)
{
    return (unsigned)(y * BOARD_WIDTH + x);
}

static inline void grid_unlink(Grid *grid, unsigned own)
{
    Link *links = grid->links.items;
    unsigned before = links[own].before;
    unsigned next = links[own].next;
    links[before].next = next;
    links[next].before = before;
    if (before == next && next != own) /* only the tile's link is left */
        grid->occupied[next / BOARD_WIDTH] &= ~(1U << next % BOARD_WIDTH);
}

/* Takes an enemy out of its bucket. Searches miss it until grid_move. */
static inline void grid_remove(Grid *grid, const Enemy *enemy)
{
    unsigned own = GRID_FIRST_ENEMY + (unsigned)enemy->index;
    grid_unlink(grid, own);
    grid->links.items[own] = (Link){own, own};
}

/* Moves an enemy to the bucket of its tile. One that is not on the board
 * goes in no bucket. */
static inline void grid_move(World *world, const Enemy *enemy)
{
    Grid *grid = &world->grid;
    if (!enemy_is_on_board(world, enemy)) {
        grid_remove(grid, enemy);
        return;
    }
    Link *links = grid->links.items;
    int x = enemy->leg.tile.x, y = enemy->leg.tile.y;
    unsigned own = GRID_FIRST_ENEMY + (unsigned)enemy->index;
    unsigned tile = grid_link_at(x, y);
    grid_unlink(grid, own);
    if (!(grid->occupied[y] >> x & 1)) {
        grid->occupied[y] |= 1U << x;
        links[tile].next = tile;
    }
    unsigned next = links[tile].next;
    links[own] = (Link){tile, next};
    links[tile].next = links[next].before = own;
}

/* Gives the newest enemy its link, and tells it its index. */
void grid_add(World *world, int index);

/* Fills the buckets from nothing. That is needed when enemies' indexes
 * change. */
void grid_fill(World *world);

/* How many enemies are in the bucket of a tile of the board. */
int grid_count(const Grid *grid, Tile tile);

/* The buckets that a search within a circle looks in. */
GridBox grid_box(const Map *map, Vec centre, int radius);
bool grid_is_empty_in(const Grid *grid, GridBox box);

/* Lists, by index and in no order, every enemy on the board that could be
 * within `margin` of the line from `a` to `b`. Some will be farther,
 * but all are on the side that `a` is. */
void grid_gather(World *world, Vec a, Vec b, int margin, Indexes *found);

/* Like grid_gather, for towers. */
void grid_gather_towers(World *world, Vec a, Vec b, int margin,
                        Indexes *found);
