/* Reads a map's board: terrain, and routes or an entry and an exit. */
#include "content/sections.h"
#include "sim/maze.h"

/* Counts the tiles of a row, and notes a problem at any other character. */
static int count_tiles(Setting *row, const char *marks, Problems *problems)
{
    bool is_first = setting_format(row) == 1;
    int width = (int)strspn(marks, is_first ? ".~#" : ".~#^T");
    if (marks[width] == '^' || marks[width] == 'T')
        require_format_2(row, marks[width] == '^' ? "a hill" : "forest",
                         problems);
    else if (marks[width])
        COMPLAIN(problems, row,
                 "character %d of this row is not terrain; use . "
                 "for ground, ~ for water%s and # for rock",
                 width + 1, is_first ? "" : ", ^ for a hill, T for forest");
    return width;
}

static void read_row(Map *map, int y, Setting *row, Problems *problems)
{
    const char *marks = config_setting_get_string(row);
    if (!marks) {
        COMPLAIN(problems, row, "a row of 'terrain' must be text, in quotes");
        return;
    }
    int width = count_tiles(row, marks, problems);
    if (y == 0)
        map->width = clamp(width, 1, BOARD_WIDTH);
    if (marks[width])
        return;
    if (width == 0 || width > BOARD_WIDTH)
        COMPLAIN(problems, row,
                 "this row has %d tiles; it needs from 1 to %d", width,
                 BOARD_WIDTH);
    else if (width != map->width)
        COMPLAIN(problems, row,
                 "this row has %d tiles and the first has %d; "
                 "make them equal",
                 width, map->width);
    for (int x = 0; x < MIN(width, BOARD_WIDTH); x++)
        map->terrain[y][x] =
            (unsigned char)strcspn(TERRAIN_MARKS, (char[]){marks[x], 0});
}

static bool read_terrain(Map *map, Setting *rows, Problems *problems)
{
    map->width = BOARD_WIDTH;
    map->height = BOARD_HEIGHT;
    int before = problems->count;
    int height = read_list(rows, 1, BOARD_HEIGHT, problems);
    for (int y = 0; y < height; y++)
        read_row(map, y, setting_item(rows, y), problems);
    if (height > 0)
        map->height = height;
    return problems->count == before;
}

bool read_point(const Map *map, Setting *point, int margin, Tile *tile,
                Problems *problems)
{
    static const Field AXES[] = {
        {"x", AS_COUNT, offsetof(Tile, x), -1000000, .max = 1000000},
        {"y", AS_COUNT, offsetof(Tile, y), -1000000, .max = 1000000}};
    if (!config_setting_is_list(point) || config_setting_length(point) != 2)
        return COMPLAIN(problems, point,
                        "a point is two whole numbers, as in [2, 7]");
    for (int i = 0; i < 2; i++)
        if (!read_field(&AXES[i], setting_item(point, i), tile, problems))
            return false;
    if (tile->x < -margin || tile->x >= map->width + margin ||
        tile->y < -margin || tile->y >= map->height + margin)
        return COMPLAIN(
            problems, point,
            "[%d, %d] is off the board, which runs from [0, 0] to "
            "[%d, %d]; only a route's ends may be off it, by one tile",
            tile->x, tile->y, map->width - 1, map->height - 1);
    return true;
}

static void read_points(const Map *map, Setting *list, Route *route,
                        Problems *problems)
{
    int count = read_list(list, 2, WAYPOINTS_MAX, problems);
    bool good = count > 0;
    bool moves = false;
    for (int i = 0; i < count; i++) {
        Waypoint point = {0};
        bool is_end = i == 0 || i == count - 1;
        good &= read_point(map, setting_item(list, i), is_end, &point.tile,
                           problems);
        ARRAY_PUSH(route->points, point);
        moves |= !tile_equal(point.tile, route->points.items[0].tile);
    }
    Tile first;
    Tile last;
    if (good && !(moves && map_route_ends(map, route, &first, &last)))
        COMPLAIN(problems, list,
                 "this route never moves across the board; "
                 "add a waypoint on it");
}

static void read_routes(Map *map, Setting *list, Problems *problems)
{
    int count = read_list(list, 1, ROUTES_MAX, problems);
    bool any_drawn = count == 0;
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Route route = {0};
        if (read_new(ROUTE_KEYS, group, &route, problems))
            read_points(map,
                        read_required(group, "points", "( [0, 5], [29, 5] )",
                                      problems),
                        &route, problems);
        any_drawn |= route.weight > 0;
        ARRAY_PUSH(map->routes, route);
    }
    if (!any_drawn)
        COMPLAIN(problems, list,
                 "every route has weight 0; give one a weight above 0");
}

static bool is_on_border(const Map *map, Tile tile)
{
    return tile.x == 0 || tile.x == map->width - 1 || tile.y == 0 ||
           tile.y == map->height - 1;
}

static bool read_gate(const Map *map, Setting *point, Tile *gate,
                      Problems *problems)
{
    if (!point || !read_point(map, point, 0, gate, problems))
        return false;
    if (!is_on_border(map, *gate))
        return COMPLAIN(problems, point,
                        "the %s must be on the board's border",
                        config_setting_name(point));
    if (map->terrain[gate->y][gate->x] != GROUND)
        return COMPLAIN(problems, point,
                        "the %s must be on ground, a . in "
                        "'terrain'",
                        config_setting_name(point));
    return true;
}

/* These may be on rock or water until the board changes. They may not be in
 * forest, or the player could open one by clearing it. */
static void read_more_gates(const Map *map, Setting *list, Tiles *gates,
                            Problems *problems)
{
    if (list && !map_is_open(map)) {
        COMPLAIN(problems, list,
                 "'%s' is for an open map; add to 'routes' instead",
                 config_setting_name(list));
        return;
    }
    int count = read_list(list, 0, GATES_MAX - 1, problems);
    for (int i = 0; i < count; i++) {
        Setting *point = setting_item(list, i);
        Tile gate = {0};
        if (read_point(map, point, 0, &gate, problems) &&
            (!is_on_border(map, gate) ||
             map->terrain[gate.y][gate.x] == FOREST))
            COMPLAIN(
                problems, point,
                "[%d, %d] must be on the board's border, and not in forest",
                gate.x, gate.y);
        ARRAY_PUSH(*gates, gate);
    }
}

static void read_gates(Map *map, Setting *root, Problems *problems)
{
    Setting *entry = read_required(root, "entry", "[0, 1]", problems);
    Setting *exit = read_required(root, "exit", "[29, 1]", problems);
    bool good = read_gate(map, entry, &map->entry, problems);
    if (!read_gate(map, exit, &map->exit, problems) || !good)
        return;
    Maze maze;
    Land land = land_at_wave(map, 1, NULL);
    maze_start(&maze, &land);
    maze_solve(&maze, &land.exits);
    if (maze_steps(&maze, map->entry) == 0)
        COMPLAIN(problems, exit,
                 "the exit is on the entry; move one of them");
    if (maze_steps(&maze, map->entry) < 0)
        COMPLAIN(problems, exit,
                 "there is no path from the entry to the exit; make one in "
                 "'terrain'");
}

void read_board(Map *map, Setting *terrain, Setting *root, Problems *problems)
{
    bool has_terrain = read_terrain(map, terrain, problems);
    Setting *routes = setting_member(root, "routes");
    bool has_gate =
        setting_member(root, "entry") || setting_member(root, "exit");
    if (!has_terrain) { /* check the routes against the largest board */
        map->width = BOARD_WIDTH;
        map->height = BOARD_HEIGHT;
    }
    if (routes && has_gate)
        COMPLAIN(problems, routes,
                 "a map has 'routes' or an 'entry' and 'exit', "
                 "not both; remove one");
    else if (routes)
        read_routes(map, routes, problems);
    else if (!has_gate)
        COMPLAIN(problems, root,
                 "the enemies have no path; add 'routes', or "
                 "an 'entry' and an 'exit'");
    else if (has_terrain)
        read_gates(map, root, problems);
    read_points(map, setting_member(root, "air"), &map->air, problems);
    read_more_gates(map, setting_member(root, "more_entries"),
                    &map->more_entries, problems);
    read_more_gates(map, setting_member(root, "more_exits"), &map->more_exits,
                    problems);
}
