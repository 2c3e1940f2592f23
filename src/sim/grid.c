#include "sim/grid.h"

static const Link IN_NO_BUCKET = {.tile.x = -1};

void grid_add(World *world, int index)
{
    Grid *grid = &world->grid;
    Link *links = grid->links.items;
    const Enemy *enemy = &world->enemies.items[index];
    if (!enemy_is_on_board(world, enemy)) {
        links[index] = IN_NO_BUCKET;
        return;
    }
    Tile tile = enemy->leg.tile;
    int *first = &grid->first[tile.y][tile.x];
    int next = grid->occupied[tile.y] >> tile.x & 1 ? *first : -1;
    if (next >= 0)
        links[next].before = index;
    else
        grid->occupied[tile.y] |= UINT32_C(1) << tile.x;
    links[index] = (Link){tile, -1, next};
    *first = index;
}

void grid_remove(World *world, int index)
{
    Grid *grid = &world->grid;
    Link *links = grid->links.items;
    Link link = links[index];
    if (link.tile.x < 0)
        return;
    links[index] = IN_NO_BUCKET;
    if (link.next >= 0)
        links[link.next].before = link.before;
    if (link.before >= 0)
        links[link.before].next = link.next;
    else if (link.next >= 0)
        grid->first[link.tile.y][link.tile.x] = link.next;
    else
        grid->occupied[link.tile.y] &= ~(UINT32_C(1) << link.tile.x);
}

void grid_extend(World *world)
{
    Grid *grid = &world->grid;
    ARRAY_RESERVE(grid->links, world->enemies.count);
    while (grid->links.count < world->enemies.count)
        grid_add(world, grid->links.count++);
}

void grid_fill(World *world)
{
    memset(world->grid.occupied, 0, sizeof world->grid.occupied);
    world->grid.links.count = 0;
    grid_extend(world);
}

int grid_count(const Grid *grid, Tile tile)
{
    int count = 0;
    if (grid->occupied[tile.y] >> tile.x & 1)
        for (int i = grid->first[tile.y][tile.x]; i >= 0;
             i = grid->links.items[i].next)
            count++;
    return count;
}

/* An enemy on the edge between two tiles may be in either bucket, and
 * rounding can move an enemy on a long diagonal by a few units. */
enum { SLACK = TILE / 256 };

static const uint32_t SIDE_COLUMNS = (1 << SIDE_WIDTH) - 1;

/* A rectangle of tiles: some rows, and a bit for each of its columns. */
typedef struct {
    int top, bottom;
    uint32_t columns;
} Box;

static inline Box box_around(const Map *map, Vec a, Vec b, int margin)
{
    margin += SLACK;
    int left = clamp((MIN(a.x, b.x) - margin) / TILE, 0, BOARD_WIDTH - 1);
    int right = clamp((MAX(a.x, b.x) + margin) / TILE, 0, BOARD_WIDTH - 1);
    uint32_t columns = (UINT32_C(2) << right) - (UINT32_C(1) << left);
    if (map_is_versus(map))
        columns &= SIDE_COLUMNS << side_offset(map_side_at(map, a)).x;
    return (Box){.top = MAX((MIN(a.y, b.y) - margin) / TILE, 0),
                 .bottom =
                     MIN((MAX(a.y, b.y) + margin) / TILE, BOARD_HEIGHT - 1),
                 .columns = columns};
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
    const Grid *grid = &world->grid;
    Box box = box_around(world->map, a, b, margin);
    ARRAY_RESERVE(*found, world->enemies.count);
    int count = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        uint32_t row = grid->occupied[y] & box.columns;
        while (row != 0) {
            int i = grid->first[y][take_column(&row)];
            for (; i >= 0; i = grid->links.items[i].next)
                found->items[count++] = i;
        }
    }
    found->count = count;
    world->checks += count;
}

void grid_gather_towers(World *world, Vec a, Vec b, int margin,
                        Indexes *found)
{
    Box box = box_around(world->map, a, b, margin);
    found->count = 0;
    for (int y = box.top; y <= box.bottom; y++) {
        uint32_t row = world->built[y] & box.columns;
        while (row != 0)
            ARRAY_PUSH(*found, world->tower_at[y][take_column(&row)] - 1);
    }
    world->checks += found->count;
}
