#include "sim/region.h"

static void follow(Region *way, const Maze *maze, Tile here, Tile facing)
{
    while (facing.x || facing.y) {
        way->has[here.y][here.x] = true;
        Tile next = maze_next(maze, here, facing);
        facing = tile_sub(next, here);
        here = next;
    }
}

Region region_of_path(const Land *land, const Maze *maze)
{
    Region way;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            way.has[y][x] = land->tiles[y][x] == ROAD;
    for (int i = 0; i < land->entries.count; i++) {
        Tile entry = land->entries.at[i];
        follow(&way, maze, entry, gate_inward(entry, land->width));
    }
    return way;
}

Region region_in_range(Tile centre, int range)
{
    Region region;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            region.has[y][x] =
                within(tile_centre(centre), tile_centre((Tile){x, y}), range);
    return region;
}

int region_overlap(const Region *a, const Region *b)
{
    int count = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            count += a->has[y][x] && b->has[y][x];
    return count;
}
