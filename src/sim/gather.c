/* Searches in the grid: see grid.h. */
#include "sim/grid.h"

/* An enemy on the edge between two tiles may be in either bucket, and
 * rounding can move an enemy on a long diagonal by a few units. */
enum { SLACK = TILE / 256 };

static const uint32_t SIDE_COLUMNS = (1 << SIDE_WIDTH) - 1;

/* Of `count` rows or columns, the one that is nearest to `at`. */
static int line_at(int at, int count)
{
    return clamp(at, 0, count * TILE - 1) / TILE;
}

static inline GridBox box_around(const Map *map, Vec a, Vec b, int margin)
{
    margin += SLACK;
    int left = line_at(MIN(a.x, b.x) - margin, BOARD_WIDTH);
    int right = line_at(MAX(a.x, b.x) + margin, BOARD_WIDTH);
    uint32_t columns = (2U << right) - (1U << left);
    if (map_is_versus(map))
        columns &= SIDE_COLUMNS << side_offset(map_side_at(map, a)).x;
    return (GridBox){.top = line_at(MIN(a.y, b.y) - margin, BOARD_HEIGHT),
                     .bottom = line_at(MAX(a.y, b.y) + margin, BOARD_HEIGHT),
                     .columns = columns};
}

GridBox grid_box(const Map *map, Vec centre, int radius)
{
    return box_around(map, centre, centre, radius);
}

bool grid_is_empty_in(const Grid *grid, GridBox box)
{
    for (int y = box.top; y <= box.bottom; y++)
        if (grid->occupied[y] & box.columns)
            return false;
    return true;
}

/* Removes the lowest bit of a row, and returns its column. */
static int take_column(uint32_t *row)
{
    int x = __builtin_ctz(*row);
    *row &= *row - 1;
    return x;
}

void grid_gather(World *world, Vec a, Vec b, int margin, Indexes *found)
{
    const Link *links = world->grid.links.items;
    GridBox box = box_around(world->map, a, b, margin);
    ARRAY_RESERVE(*found, world->enemies.count);
    size_t count = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        uint32_t row = world->grid.occupied[y] & box.columns;
        while (row != 0) {
            unsigned tile = grid_link_at(take_column(&row), y);
            for (unsigned i = links[tile].next; i != tile; i = links[i].next)
                found->items[count++] = (int)i - GRID_FIRST_ENEMY;
        }
    }
    found->count = (int)count;
    world->checks += found->count;
}

void grid_gather_towers(World *world, Vec a, Vec b, int margin,
                        Indexes *found)
{
    GridBox box = box_around(world->map, a, b, margin);
    found->count = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        uint32_t row = world->built[y] & box.columns;
        while (row != 0)
            ARRAY_PUSH(*found, world->tower_at[y][take_column(&row)] - 1);
    }
    world->checks += found->count;
}
