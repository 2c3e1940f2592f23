/* The baseline for tick.sh: every search ignores the grid, and looks at every
 * enemy. Linked ahead of the game, it takes the place of sim/gather.c. */
#include "sim/grid.h"

GridBox grid_box(const Map *map, Vec centre, int radius)
{
    (void)map, (void)centre, (void)radius;
    return (GridBox){0};
}

bool grid_is_empty_in(const Grid *grid, GridBox box)
{
    (void)grid, (void)box;
    return false;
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
