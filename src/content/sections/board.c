/* Reads a map's board: terrain, and routes or an entry and an exit. */
#include "content/sections.h"
#include "sim/maze.h"

/* Counts the tiles of a row, and notes a problem at any other character. */
static int count_tiles(Setting *row, const char *marks)
{
    bool is_first = setting_format(row) == 1;
    int width = (int)strspn(marks, is_first ? ".~#" : ".~#^T");
    if (marks[width] == '^' || marks[width] == 'T')
        require_format_2(row, marks[width] == '^' ? "a hill" : "forest");
    else if (marks[width])
        COMPLAIN(row,
                 "character %d of this row is not terrain; use . "
                 "for ground, ~ for water%s and # for rock",
                 width + 1, is_first ? "" : ", ^ for a hill, T for forest");
    return width;
}

static void read_row(Map *map, int y, Setting *row)
{
    const char *marks = config_setting_get_string(row);
    if (!marks) {
        COMPLAIN(row, "a row of 'terrain' must be text, in quotes");
        return;
    }
    int width = count_tiles(row, marks);
    if (y == 0)
        map->width = clamp(width, 1, BOARD_WIDTH);
    if (marks[width])
        return;
    if (width == 0 || width > BOARD_WIDTH)
        COMPLAIN(row, "this row has %d tiles; it needs from 1 to %d", width,
                 BOARD_WIDTH);
    else if (width != map->width)
        COMPLAIN(row,
                 "this row has %d tiles and the first has %d; "
                 "make them equal",
                 width, map->width);
    for (int x = 0; x < MIN(width, BOARD_WIDTH); x++)
        map->terrain[y][x] =
            (unsigned char)strcspn(TERRAIN_MARKS, (char[]){marks[x], 0});
}

static bool read_terrain(Map *map, Setting *rows)
{
    map->width = BOARD_WIDTH;
    map->height = BOARD_HEIGHT;
    if (!rows)
        return true;
    int before = problem_count(rows);
    int height = read_list(rows, 1, BOARD_HEIGHT);
    for (int y = 0; y < height; y++)
        read_row(map, y, setting_item(rows, y));
    if (height > 0)
        map->height = height;
    return problem_count(rows) == before;
}

bool read_point(const Map *map, Setting *point, int margin, Tile *tile)
{
    static const Field AXES[] = {
        {"x", AS_COUNT, offsetof(Tile, x), -1000000, .max = 1000000},
        {"y", AS_COUNT, offsetof(Tile, y), -1000000, .max = 1000000}};
    if (!config_setting_is_list(point) || config_setting_length(point) != 2)
        return COMPLAIN(point, "a point is two whole numbers, as in [2, 7]");
    for (int i = 0; i < 2; i++)
        if (!read_field(&AXES[i], setting_item(point, i), tile))
            return false;
    if (tile->x < -margin || tile->x >= map->width + margin ||
        tile->y < -margin || tile->y >= map->height + margin)
        return COMPLAIN(
            point,
            "[%d, %d] is off the board, which runs from [0, 0] to "
            "[%d, %d]; only a route's ends may be off it, by one tile",
            tile->x, tile->y, map->width - 1, map->height - 1);
    return true;
}

static void read_points(const Map *map, Setting *list, Route *route)
{
    int count = read_list(list, 2, WAYPOINTS_MAX);
    bool good = count > 0;
    bool moves = false;
    for (int i = 0; i < count; i++) {
        Waypoint point = {0};
        bool is_end = i == 0 || i == count - 1;
        good &= read_point(map, setting_item(list, i), is_end, &point.tile);
        ARRAY_PUSH(route->points, point);
        moves |= !tile_equal(point.tile, route->points.items[0].tile);
    }
    Tile first;
    Tile last;
    if (good && !(moves && map_route_ends(map, route, &first, &last)))
        COMPLAIN(list, "this route never moves across the board; "
                       "add a waypoint on it");
}

static void read_routes(Map *map, Setting *list)
{
    int count = read_list(list, 1, ROUTES_MAX);
    bool any_drawn = count == 0;
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        Route route = {0};
        if (read_new(ROUTE_KEYS, group, &route))
            read_points(map,
                        read_required(group, "points", "( [0, 5], [29, 5] )"),
                        &route);
        any_drawn |= route.weight > 0;
        ARRAY_PUSH(map->routes, route);
    }
    if (!any_drawn)
        COMPLAIN(list, "every route has weight 0; give one a weight above 0");
}

static bool is_on_border(const Map *map, Tile tile)
{
    return tile.x == 0 || tile.x == map->width - 1 || tile.y == 0 ||
           tile.y == map->height - 1;
}

static bool read_gate(const Map *map, Setting *point, Tile *gate)
{
    if (!point || !read_point(map, point, 0, gate))
        return false;
    if (!is_on_border(map, *gate))
        return COMPLAIN(point, "the %s must be on the board's border",
                        config_setting_name(point));
    if (map->terrain[gate->y][gate->x] != GROUND)
        return COMPLAIN(point,
                        "the %s must be on ground, a . in "
                        "'terrain'",
                        config_setting_name(point));
    return true;
}

/* These may be on rock or water until the board changes. They may not be in
 * forest, or the player could open one by clearing it. */
static void read_more_gates(const Map *map, Setting *list, Tiles *gates)
{
    if (list && !map_is_open(map)) {
        COMPLAIN(list, "'%s' is for an open map; add to 'routes' instead",
                 config_setting_name(list));
        return;
    }
    int count = read_list(list, 0, GATES_MAX - 1);
    for (int i = 0; i < count; i++) {
        Setting *point = setting_item(list, i);
        Tile gate = {0};
        if (read_point(map, point, 0, &gate) &&
            (!is_on_border(map, gate) ||
             map->terrain[gate.y][gate.x] == FOREST))
            COMPLAIN(
                point,
                "[%d, %d] must be on the board's border, and not in forest",
                gate.x, gate.y);
        ARRAY_PUSH(*gates, gate);
    }
}

static void read_gates(Map *map, Setting *root)
{
    Setting *entry = read_required(root, "entry", "[0, 1]");
    Setting *exit = read_required(root, "exit", "[29, 1]");
    bool good = read_gate(map, entry, &map->entry);
    if (!read_gate(map, exit, &map->exit) || !good)
        return;
    Maze maze;
    Land land = land_at_wave(map, 1, NULL);
    maze_start(&maze, &land);
    maze_solve(&maze, &land.exits);
    if (maze_steps(&maze, map->entry) == 0)
        COMPLAIN(exit, "the exit is on the entry; move one of them");
    if (maze_steps(&maze, map->entry) < 0)
        COMPLAIN(exit,
                 "there is no path from the entry to the exit; make one in "
                 "'terrain'");
}

void read_board(Map *map, Setting *terrain, Setting *root)
{
    bool has_terrain = read_terrain(map, terrain);
    Setting *routes = setting_member(root, "routes");
    bool has_gate =
        setting_member(root, "entry") || setting_member(root, "exit");
    if (!has_terrain) { /* check the routes against the largest board */
        map->width = BOARD_WIDTH;
        map->height = BOARD_HEIGHT;
    }
    if (routes && has_gate)
        COMPLAIN(routes, "a map has 'routes' or an 'entry' and 'exit', "
                         "not both; remove one");
    else if (routes)
        read_routes(map, routes);
    else if (!has_gate)
        COMPLAIN(root, "the enemies have no path; add 'routes', or "
                       "an 'entry' and an 'exit'");
    else if (has_terrain)
        read_gates(map, root);
    read_points(map, setting_member(root, "air"), &map->air);
    read_more_gates(map, setting_member(root, "more_entries"),
                    &map->more_entries);
    read_more_gates(map, setting_member(root, "more_exits"),
                    &map->more_exits);
}
