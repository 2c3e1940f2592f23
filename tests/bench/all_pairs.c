/* The baseline for tick.sh: no grid, so that every search looks at every
 * enemy. Linked ahead of the game, it takes the place of sim/grid.c. */
#include "sim/enemy.h"
#include "sim/grid.h"

void grid_fill(World *world)
{
    (void)world;
}

void grid_extend(World *world)
{
    (void)world;
}

void grid_add(World *world, int index)
{
    (void)world, (void)index;
}

void grid_remove(World *world, int index)
{
    (void)world, (void)index;
}

int grid_count(const Grid *grid, Tile tile)
{
    (void)grid, (void)tile;
    return 0;
}

void grid_gather(World *world, Vec a, Vec b, int margin, Indexes *found)
{
    (void)a, (void)b, (void)margin;
    found->count = 0;
    for (int i = 0; i < world->enemies.count; i++)
        if (enemy_is_on_board(world, &world->enemies.items[i]))
            ARRAY_PUSH(*found, i);
}

void grid_gather_towers(World *world, Vec a, Vec b, int margin,
                        Indexes *found)
{
    (void)a, (void)b, (void)margin;
    found->count = 0;
    for (int i = 0; i < world->towers.count; i++)
        ARRAY_PUSH(*found, i);
}
