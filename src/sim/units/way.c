#include "sim/units/way.h"

#include "sim/region.h"

bool way_is_walkable(const World *world, Tile tile)
{
    return map_has_tile(world->map, tile) &&
           terrain_takes_units(land_terrain(&world->land, tile));
}

static bool is_open_to(const World *world, int side, Tile tile)
{
    return way_is_walkable(world, tile) &&
           map_side_of(world->map, tile) == side;
}

void way_solve(const World *world, Tile goal, Maze *way)
{
    int side = map_side_of(world->map, goal);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            way->steps[y][x] = is_open_to(world, side, (Tile){x, y})
                                   ? MAZE_CUT_OFF
                                   : MAZE_WALL;
    maze_solve(way, &(Gates){1, {goal}});
}

bool way_exists(const World *world, Tile from, Tile to)
{
    Maze way;
    way_solve(world, to, &way);
    return maze_steps(&way, from) >= 0;
}

/* Puts tiles in order of their distance from `centre`, with no ties. */
static int64_t nearness(const World *world, Tile centre, Tile tile)
{
    int64_t distance =
        squared(tile.x - centre.x) + squared(tile.y - centre.y);
    bool is_road = land_terrain(&world->land, tile) == ROAD;
    return ((2 * distance + !is_road) * BOARD_HEIGHT + tile.y) * BOARD_WIDTH +
           tile.x;
}

Tile way_nearest(const World *world, Tile tile, int skipped)
{
    if (skipped == 0 && way_is_walkable(world, tile))
        return tile;
    int side = map_side_of(world->map, tile);
    Tile best = tile;
    for (int64_t passed = -1; skipped >= 0; skipped--) {
        int64_t least = INT64_MAX;
        for (int i = 0; i < BOARD_WIDTH * BOARD_HEIGHT; i++) {
            Tile other = {i % BOARD_WIDTH, i / BOARD_WIDTH};
            int64_t its = nearness(world, tile, other);
            if (its > passed && its < least &&
                is_open_to(world, side, other)) {
                best = other;
                least = its;
            }
        }
        passed = least;
    }
    return best;
}

/* It is 3 tiles in front of the keep, so that no commander hides the keep. */
static Tile usual_post(const World *world)
{
    /* A flight ends at the keep. */
    Tile keep = ARRAY_LAST(world->map->flights.items[0].points)->tile;
    Tile beside = way_nearest(world, keep, 1);
    Tile step = tile_sub(beside, keep);
    Tile post = tile_add(beside, tile_add(step, step));
    return way_is_walkable(world, post) && way_exists(world, post, beside)
               ? post
               : beside;
}

Tile way_post(const World *world, int seat)
{
    const Map *map = world->map;
    Tile centre = map->has_post ? map->post : usual_post(world);
    centre = tile_add(centre, side_offset(map_side_of_seat(map, seat)));
    return way_nearest(world, centre, seat % map_allies(map));
}

/* The entries themselves are left out. */
Tile way_first_rally(const World *world, const Tower *barracks, Tile home)
{
    const Gates *gates = &world->land.entries;
    Region path = region_of_path(&world->land, &world->maze);
    for (int i = 0; i < gates->count; i++)
        path.has[gates->at[i].y][gates->at[i].x] = false;
    Maze way;
    way_solve(world, home, &way);
    Tile best = home;
    int fewest = INT_MAX;
    for (int i = 0; i < BOARD_WIDTH * BOARD_HEIGHT; i++) {
        Tile tile = {i % BOARD_WIDTH, i / BOARD_WIDTH};
        int steps = maze_steps(&way, tile);
        if (path.has[tile.y][tile.x] && steps >= 0 && steps < fewest &&
            within(tile_centre(barracks->tile), tile_centre(tile),
                   barracks->range)) {
            best = tile;
            fewest = steps;
        }
    }
    return best;
}
