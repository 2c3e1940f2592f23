#include "bot/traffic.h"

#include "sim/defence/place.h"
#include "sim/mouse.h"

enum { NEAR = 7 * TILE / 2 }; /* a usual range */

static void pass(Lane *lane, const Map *map, Tile tile)
{
    if (!map_has_tile(map, tile))
        return;
    lane->length++;
    for (int x = tile.x + 1; x <= BOARD_WIDTH; x++)
        lane->before[tile.y][x]++;
}

static void follow_route(Lane *lane, const Map *map, const Route *route)
{
    const Waypoint *points = route->points.items;
    pass(lane, map, points[0].tile);
    for (int i = 1; i < route->points.count; i++) {
        Leg leg = leg_between(points[i - 1].tile, points[i].tile);
        while (!leg_in_last_tile(&leg)) {
            leg_enter_next_tile(&leg);
            pass(lane, map, leg.tile);
        }
    }
}

static void follow_maze(Lane *lane, const Map *map, const Maze *maze)
{
    Tile here = map->entry;
    Tile facing = map_inward(map);
    for (int left = maze_steps(maze, here); left >= 0; left--) {
        pass(lane, map, here);
        Tile next = maze_next(maze, here, facing);
        facing = tile_sub(next, here);
        here = next;
    }
}

/* How well each tile is guarded. */
typedef struct {
    double gold[BOARD_HEIGHT][BOARD_WIDTH];
    double exposure; /* the sum along the present way */
} Cover;

/* Shared out over what each tower reaches, as its shots are. */
static double gold_in_range(const World *world, Tile tile)
{
    double gold = 0;
    EACH (const Tower, tower, world->towers)
        if (tower->reload &&
            within(tile_centre(tower->tile), tile_centre(tile), tower->range))
            gold += (double)tower->spent * TILE / (TILE + tower->range);
    return gold;
}

static double exposure(const Lane *lane, const Cover *cover)
{
    double gold = 1;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (lane_passes(lane, (Tile){x, y}))
                gold += cover->gold[y][x];
    return gold;
}

static Diversion divert(const World *world, const Lane *way,
                        const Cover *cover, Tile wall)
{
    Maze maze;
    place_preview(world, wall, &maze);
    Lane then = {0};
    follow_maze(&then, world->map, &maze);
    Disc near = disc_of(NEAR);
    return (Diversion){.detour = then.length - way->length,
                       .exposure =
                           exposure(&then, cover) / cover->exposure - 1,
                       .nearby = (double)lane_within(&then, wall, &near) /
                                     lane_within(way, wall, &near) -
                                 1};
}

/* Only a wall on the way itself can move it. */
static void try_walls(Traffic *traffic, const World *world)
{
    Cover cover;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            cover.gold[y][x] = gold_in_range(world, (Tile){x, y});
    const Lane *way = &traffic->lanes[0];
    cover.exposure = exposure(way, &cover);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (lane_passes(way, (Tile){x, y}))
                traffic->diversions[y][x] =
                    divert(world, way, &cover, (Tile){x, y});
}

/* Every mouse makes the same mistakes, so one stands for them all. */
static void follow_mouse(Lane *lane, const World *world)
{
    const Map *map = world->map;
    Leg leg = {.from = tile_sub(map->entry, map_inward(map)),
               .to = map->entry,
               .tile = map->entry};
    Trail trail;
    mouse_forget(&trail, &leg);
    while (maze_steps(&world->maze, leg.to) > 0) {
        pass(lane, map, leg.to);
        MouseMove move = mouse_choose(&world->maze, &trail, leg.to,
                                      tile_sub(leg.to, leg.from));
        mouse_remember(&world->maze, &trail, &leg);
        leg = (Leg){.from = leg.to, .to = move.to};
    }
}

void traffic_survey(Traffic *traffic, const World *world)
{
    const Map *map = world->map;
    memset(traffic, 0, sizeof *traffic);
    for (int i = 0; i < map->routes.count; i++)
        follow_route(&traffic->lanes[i % ROUTE_LANES], map,
                     map_route(map, i, false));
    int flights = map->air.points.count ? 1 : map->flights.count;
    for (int i = 0; i < flights; i++)
        follow_route(&traffic->lanes[ROUTE_LANES + i % ROUTE_LANES], map,
                     map_route(map, i, true));
    if (map_is_open(map)) {
        follow_maze(&traffic->lanes[0], map, &world->maze);
        try_walls(traffic, world);
        follow_mouse(&traffic->lanes[LANE_MICE], world);
    }
}

int traffic_lane(const Map *map, const EnemyDef *enemy, int route)
{
    if (enemy->flies)
        return ROUTE_LANES +
               (map->air.points.count ? 0 : route % ROUTE_LANES);
    return enemy->explores && map_is_open(map) ? LANE_MICE
                                               : route % ROUTE_LANES;
}

Disc disc_of(int range)
{
    Disc disc = {.rows = MIN(range / TILE, BOARD_HEIGHT - 1)};
    for (int y = 0; y <= disc.rows; y++)
        disc.half[y] = square_root(squared(range) - squared(y * TILE)) / TILE;
    return disc;
}

int lane_within(const Lane *lane, Tile centre, const Disc *disc)
{
    int steps = 0;
    int bottom = MIN(centre.y + disc->rows, BOARD_HEIGHT - 1);
    for (int y = MAX(centre.y - disc->rows, 0); y <= bottom; y++) {
        int half = disc->half[abs(y - centre.y)];
        steps += lane->before[y][MIN(centre.x + half + 1, BOARD_WIDTH)] -
                 lane->before[y][MAX(centre.x - half, 0)];
    }
    return steps;
}

int lane_in_line(const Lane *lane, Tile from, int reach)
{
    int most = 0;
    for (int turns = 0; turns < 4; turns++) {
        Tile step = maze_turn((Tile){1, 0}, turns);
        Tile at = tile_add(from, step);
        int swept = 0;
        for (int left = reach / TILE; left > 0; left--) {
            if ((unsigned)at.x >= BOARD_WIDTH ||
                (unsigned)at.y >= BOARD_HEIGHT)
                break;
            swept += lane_passes(lane, at) > 0;
            at = tile_add(at, step);
        }
        most = MAX(most, swept);
    }
    return most;
}
