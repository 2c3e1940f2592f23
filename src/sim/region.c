#include "sim/region.h"

Region region_of_way(const Map *map, const Maze *maze)
{
    Region way;
    memcpy(way.has, map->road, sizeof way.has);
    if (!map_is_open(map))
        return way;
    Tile facing = map_inward(map);
    for (Tile here = map->entry; !way.has[here.y][here.x];) {
        way.has[here.y][here.x] = true;
        Tile next = maze_next(maze, here, facing);
        facing = tile_sub(next, here);
        here = next;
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
