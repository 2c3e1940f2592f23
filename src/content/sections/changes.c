/* Reads how a map's board changes between waves, and checks that every board
 * can be played. */
#include "content/sections.h"
#include "sim/maze.h"
#include "sim/region.h"

static void mark_area(const Map *map, Setting *corners, Region *region)
{
    Tile a;
    Tile b;
    if (!read_list(corners, 2, 2) ||
        !read_point(map, setting_item(corners, 0), 0, &a) ||
        !read_point(map, setting_item(corners, 1), 0, &b))
        return;
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++)
        for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++)
            region->has[y][x] = true;
}

/* The tiles are sorted, so the order in which they were typed doesn't
 * matter. */
static void read_tiles(const Map *map, Setting *group, BoardChange *change)
{
    Region region = {0};
    mark_area(map, setting_member(group, "area"), &region);
    Setting *list = setting_member(group, "tiles");
    int count = read_list(list, 1, BOARD_WIDTH * BOARD_HEIGHT);
    for (int i = 0; i < count; i++) {
        Tile tile;
        if (read_point(map, setting_item(list, i), 0, &tile))
            region.has[tile.y][tile.x] = true;
    }
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (region.has[y][x])
                ARRAY_PUSH(change->tiles, (Tile){x, y});
}

/* One number alone is a list of one. */
static void read_ways(const Map *map, Setting *list, WayChange how,
                      BoardChange *change)
{
    if (!list)
        return;
    Field number = {config_setting_name(list), AS_COUNT, .min = 1,
                    .max = map_ways(map)};
    bool is_list = config_setting_is_list(list);
    int count = is_list ? read_list(list, 1, WAYS_MAX) : 1;
    for (int i = 0; i < count; i++) {
        int way = 0;
        if (!read_field(&number, several_item(list, i), &way))
            continue;
        if (change->ways[way - 1] == WAY_OPENS && how == WAY_CLOSES)
            COMPLAIN(list, "this change both opens and closes %d; keep one",
                     way);
        change->ways[way - 1] = (unsigned char)how;
    }
}

static void check_keys(const BoardChange *change, Setting *group)
{
    Setting *becomes = setting_member(group, "becomes");
    bool has_tiles =
        setting_member(group, "tiles") || setting_member(group, "area");
    read_required(group, "wave", "5");
    if (becomes && !has_tiles)
        read_required(group, "tiles", "( [3, 4], [3, 5] )");
    else if (!has_tiles && !setting_member(group, "opens") &&
             !setting_member(group, "closes"))
        COMPLAIN(group,
                 "this change does nothing; add 'tiles', 'area', 'opens' or "
                 "'closes'");
    if (change->becomes == ROAD)
        COMPLAIN(becomes,
                 "tiles can't become road; add a route to 'routes', and put "
                 "its number in 'opens'");
    if (change->becomes == FOREST)
        COMPLAIN(becomes,
                 "forest doesn't grow back; use \"rock\" for a new wall");
}

static void read_change(Map *map, Setting *group)
{
    BoardChange change = {0};
    if (!read_new(CHANGE_KEYS, group, &change))
        return;
    check_keys(&change, group);
    read_tiles(map, group, &change);
    read_ways(map, setting_member(group, "opens"), WAY_OPENS, &change);
    read_ways(map, setting_member(group, "closes"), WAY_CLOSES, &change);
    int place = map->changes.count;
    while (place > 0 && map->changes.items[place - 1].wave > change.wave)
        place--;
    ARRAY_INSERT(map->changes, place, change);
}

void read_board_changes(Map *map, Setting *root)
{
    Setting *list = setting_member(root, "changes");
    int count = read_list(list, 0, CHANGES_MAX);
    for (int i = 0; i < count; i++)
        read_change(map, setting_item(list, i));
}

/* The setting that a message about a wave's board should point to: the
 * board's last change, if it has had one. */
static Setting *cause_of(Setting *root, int wave)
{
    Setting *list = setting_member(root, "changes");
    Setting *cause = list ? list : setting_member(root, "more_entries");
    double latest = 0;
    for (int i = 0; list && i < config_setting_length(list); i++) {
        Setting *change = setting_item(list, i);
        double its = config_setting_get_float(setting_member(change, "wave"));
        if (its <= wave && its >= latest) {
            cause = change;
            latest = its;
        }
    }
    if (!cause)
        cause = setting_member(root, "more_exits");
    return cause ? cause : root;
}

static void check_gates(const Land *land, int wave, Setting *cause)
{
    Maze maze;
    maze_start(&maze, land);
    maze_solve(&maze, &land->exits);
    for (int i = 0; i < land->entries.count; i++) {
        Tile at = land->entries.at[i];
        if (maze_steps(&maze, at) <= 0) {
            COMPLAIN(
                cause, "at wave %d the entry [%d, %d] %s", wave, at.x, at.y,
                maze_steps(&maze, at) == 0
                    ? "is on an exit; move one of them"
                    : "has no path to an exit; make one, or close the entry");
            return;
        }
    }
    if (!maze_joins_gates(&maze, land))
        COMPLAIN(
            cause,
            "at wave %d an exit has no path to it from any entry; make one",
            wave);
}

static void check_board(const Map *map, int wave, Setting *root)
{
    Land land = land_at_wave(map, wave, NULL);
    int weight = 0;
    for (int way = 0; way < map_ways(map); way++)
        weight += land_way_weight(&land, map, way);
    if (weight == 0)
        COMPLAIN(cause_of(root, wave),
                 "at wave %d every route or entry is closed or has weight 0; "
                 "open one",
                 wave);
    else if (map_is_open(map))
        check_gates(&land, wave, cause_of(root, wave));
}

static void check_groups(const Map *map, int wave, Setting *root)
{
    EACH (const Group, group, map->waves.items[wave - 1].groups) {
        if (group->route && map_way_is_closed(map, group->route - 1, wave)) {
            COMPLAIN(cause_of(root, wave),
                     "a group of wave %d has route = %d, which is closed "
                     "then; open it, or give the group another route",
                     wave, group->route);
            return;
        }
    }
}

void check_boards(const Map *map, Setting *root)
{
    int last = map->waves.count;
    int late = land_next_change(map, last);
    if (late)
        COMPLAIN(cause_of(root, late),
                 "this change is for wave %d, and the last wave is %d", late,
                 last);
    for (int wave = 1; wave > 0; wave = land_next_change(map, wave))
        check_board(map, wave, root);
    for (int wave = 1; wave <= last; wave++)
        check_groups(map, wave, root);
}
