#include "bot/traffic.h"

#include "sim/defence/place.h"
#include "sim/mouse.h"
#include "sim/tower.h"

enum { NEAR = 7 * TILE / 2 }; /* a usual range */

Disc disc_of(int range)
{
    Disc disc = {.rows = MIN(range / TILE, BOARD_HEIGHT - 1)};
    for (int y = 0; y <= disc.rows; y++)
        disc.half[y] = square_root(squared(range) - squared(y * TILE)) / TILE;
    return disc;
}

void sums_add(Sums *sums, Tile centre, const Disc *disc, int64_t amount)
{
    int bottom = MIN(centre.y + disc->rows, BOARD_HEIGHT - 1);
    for (int y = MAX(centre.y - disc->rows, 0); y <= bottom; y++) {
        int half = disc->half[abs(y - centre.y)];
        sums->at[y][MAX(centre.x - half, 0)] += amount;
        sums->at[y][MIN(centre.x + half + 1, BOARD_WIDTH)] -= amount;
    }
}

void sums_finish(Sums *sums)
{
    EACH_TILE (x, y)
        sums->at[y][x + 1] += sums->at[y][x];
}

static void pass_tile(Lane *lane, Tile tile)
{
    if (lane->length < PATH_MAX_TILES) {
        lane->path[lane->length].x = (unsigned char)tile.x;
        lane->path[lane->length].y = (unsigned char)tile.y;
    }
    lane->length++;
    lane->rows[tile.y] |= 1U << tile.x;
    lane->columns[tile.x] |= 1U << tile.y;
    for (int x = tile.x + 1; x <= BOARD_WIDTH; x++)
        lane->before[tile.y][x]++;
}

static void pass(Lane *lane, const Map *map, Tile tile)
{
    if (map_has_tile(map, tile))
        pass_tile(lane, tile);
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

static void follow_maze(Lane *lane, const Map *map, const Maze *maze,
                        Tile here)
{
    Tile facing = gate_inward(here, map->width);
    for (int left = maze_steps(maze, here); left >= 0; left--) {
        pass(lane, map, here);
        Tile next = maze_next(maze, here, facing);
        facing = tile_sub(next, here);
        here = next;
    }
}

static void follow_all(Lane *lane, const World *world, const Maze *maze)
{
    for (int i = 0; i < world->land.entries.count; i++)
        follow_maze(lane, world->map, maze, world->land.entries.at[i]);
}

/* A gun's gold is spread over its range, as its shots are. */
void cover_survey(Cover *cover, const World *world)
{
    memset(cover, 0, sizeof *cover);
    EACH (const Tower, tower, world->towers) {
        if (!tower->reload)
            continue;
        double gold = (double)tower->spent * TILE / (TILE + tower->range);
        Disc disc = disc_of(tower->range);
        Tile at = tower->tile;
        int bottom = MIN(at.y + disc.rows, BOARD_HEIGHT - 1);
        for (int y = MAX(at.y - disc.rows, 0); y <= bottom; y++) {
            int half = disc.half[abs(y - at.y)];
            int right = MIN(at.x + half, BOARD_WIDTH - 1);
            for (int x = MAX(at.x - half, 0); x <= right; x++)
                cover->gold[y][x] += gold;
        }
    }
}

static double exposure(const Lane *lane, const Cover *cover)
{
    double gold = 1;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (uint32_t left = lane->rows[y]; left; left &= left - 1)
            gold += cover->gold[y][__builtin_ctz(left)];
    return gold;
}

/* `exposed` is the exposure of the present way. */
static Diversion divert(const World *world, const Lane *way,
                        const Cover *cover, double exposed, Tile wall)
{
    Maze maze;
    place_preview(world, wall, &maze);
    Lane then = {0};
    follow_all(&then, world, &maze);
    Disc near = disc_of(NEAR);
    return (Diversion){.detour = then.length - way->length,
                       .exposure = exposure(&then, cover) / exposed - 1,
                       .nearby = (double)lane_within(&then, wall, &near) /
                                     lane_within(way, wall, &near) -
                                 1};
}

/* Only a wall on the way itself can move it. */
void traffic_try_walls(Traffic *traffic, const World *world)
{
    if (!map_is_open(world->map))
        return;
    Cover cover;
    cover_survey(&cover, world);
    Lane way = {0};
    follow_all(&way, world, &world->maze);
    traffic->walked = way.length;
    double exposed = exposure(&way, &cover);
    EACH_TILE (x, y)
        if (lane_passes(&way, (Tile){x, y}))
            traffic->diversions[y][x] =
                divert(world, &way, &cover, exposed, (Tile){x, y});
}

/* Every mouse makes the same mistakes, so one stands for them all. */
static void follow_mouse(Lane *lane, const World *world)
{
    const Map *map = world->map;
    Tile entry = world->land.entries.at[0];
    Leg leg = {.from = tile_sub(entry, gate_inward(entry, map->width)),
               .to = entry,
               .tile = entry};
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

static void solve_later_maze(Maze *maze, const World *world, const Land *land)
{
    maze_start(maze, land);
    EACH (const Tower, tower, world->towers)
        if (tower_blocks(tower->def))
            maze_add_wall(maze, tower->tile);
    maze_solve(maze, &land->exits);
}

/* A closed way is traced as it will be on the next board, if that board opens
 * it and no open way uses its lane. */
static void trace_way(Traffic *traffic, const World *world, int way,
                      const Land *later)
{
    const Map *map = world->map;
    Lane *ground = &traffic->lanes[way % ROUTE_LANES];
    Lane *air = ground + ROUTE_LANES;
    ground->closed = later != NULL;
    if (!map_is_open(map)) {
        follow_route(ground, map, map_route(map, way, false));
    } else if (later) {
        Maze maze;
        solve_later_maze(&maze, world, later);
        follow_maze(ground, map, &maze, map_entry(map, way));
    } else {
        follow_maze(ground, map, &world->maze, map_entry(map, way));
    }
    if (!map->air.points.count && way < map->flights.count) {
        air->closed = ground->closed;
        follow_route(air, map, map_route(map, way, true));
    }
}

void traffic_trace(Traffic *traffic, const World *world)
{
    const Map *map = world->map;
    memset(traffic, 0, sizeof *traffic);
    for (int i = ROUTE_LANES; i < LANE_MICE; i++)
        traffic->lanes[i].airborne = true;
    for (int way = 0; way < map_ways(map); way++)
        if (!world->land.closed[way])
            trace_way(traffic, world, way, NULL);
    const Forecast *next = &world->forecast;
    for (int way = 0; way < map_ways(map); way++)
        if (world->land.closed[way] && !next->land.closed[way] &&
            traffic->lanes[way % ROUTE_LANES].length == 0)
            trace_way(traffic, world, way, &next->land);
    if (map->air.points.count)
        follow_route(&traffic->lanes[ROUTE_LANES], map, &map->air);
    if (map_is_open(map))
        follow_mouse(&traffic->lanes[LANE_MICE], world);
}

int traffic_section(Traffic *traffic, int lane, int from, int to)
{
    const Lane *whole = &traffic->lanes[lane];
    int length = MIN(whole->length, PATH_MAX_TILES);
    if (from == 0 && to == WHOLE)
        return lane;
    for (int i = FIRST_SECTION; i < LANES; i++) {
        Lane *part = &traffic->lanes[i];
        if (part->to == 0) {
            *part = (Lane){.airborne = whole->airborne,
                           .whole = lane,
                           .from = from,
                           .to = to};
            for (int step = length * from / WHOLE; step < length * to / WHOLE;
                 step++)
                pass_tile(part, lane_tile(whole, step));
        }
        if (part->whole == lane && part->from == from && part->to == to)
            return i;
    }
    return lane;
}

int traffic_lane(const Map *map, const EnemyDef *enemy, int route)
{
    if (enemy->flies)
        return ROUTE_LANES +
               (map->air.points.count ? 0 : route % ROUTE_LANES);
    return enemy->explores && map_is_open(map) ? LANE_MICE
                                               : route % ROUTE_LANES;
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

void lane_within_all(const Lane *lane, const Disc *disc, Sums *steps)
{
    memset(steps, 0, sizeof *steps);
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (uint32_t left = lane->rows[y]; left; left &= left - 1) {
            Tile tile = {__builtin_ctz(left), y};
            sums_add(steps, tile, disc, lane_passes(lane, tile));
        }
    }
    sums_finish(steps);
}

/* Counts the set bits within `reach` on each side of bit `at`, and gives the
 * larger count. */
static int on_one_side(uint32_t bits, int at, int reach)
{
    uint64_t span = (UINT64_C(1) << MIN(reach, BOARD_WIDTH)) - 1;
    uint64_t before = ((uint64_t)bits << MIN(reach, BOARD_WIDTH)) >> at;
    return MAX(__builtin_popcountll(before & span),
               __builtin_popcountll((bits >> (at + 1)) & span));
}

int lane_in_line(const Lane *lane, Tile from, int reach)
{
    int across = on_one_side(lane->rows[from.y], from.x, reach / TILE);
    int down = on_one_side(lane->columns[from.x], from.y, reach / TILE);
    return MAX(across, down);
}
