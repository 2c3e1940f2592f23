#include "sim/grid.h"

void grid_add(World *world, int index)
{
    unsigned own = GRID_FIRST_ENEMY + (unsigned)index;
    world->grid.links.count = (int)own;
    ARRAY_PUSH(world->grid.links, (Link){own, own});
    world->enemies.items[index].index = index;
    grid_move(world, &world->enemies.items[index]);
}

void grid_fill(World *world)
{
    memset(world->grid.occupied, 0, sizeof world->grid.occupied);
    world->grid.links.count = 0;
    for (int i = 0; i < world->enemies.count; i++)
        grid_add(world, i);
}

int grid_count(const Grid *grid, Tile tile)
{
    int count = 0;
    const Link *links = grid->links.items;
    unsigned start = grid_link_at(tile.x, tile.y);
    if (grid->occupied[tile.y] >> tile.x & 1)
        for (unsigned i = links[start].next; i != start; i = links[i].next)
            count++;
    return count;
}
