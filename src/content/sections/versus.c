/* Reads a map's `versus`, and checks that its board can be one half. */
#include "sim/defence/versus.h"

#include "content/sections.h"
#include "sim/wave.h"

static void read_send(Map *map, Setting *setting)
{
    Send send = {0};
    read_new(SEND_KEYS, setting, &send);
    if (!read_group_enemy(map, setting, &send.group) ||
        !read_required(setting, "cost", "50"))
        return;
    const EnemyDef *def = &map->enemies.items[send.group.enemy];
    if (send_find(map, send.group.enemy) >= 0)
        COMPLAIN(setting, "\"%s\" is listed in the sends twice; keep one",
                 def->name);
    else if ((int64_t)send.group.count * def->family > SIDE_CROWD_MAX)
        COMPLAIN(setting,
                 "a send can have at most %d enemies with their offspring",
                 SIDE_CROWD_MAX);
    else
        map->versus.sends[map->versus.send_count++] = send;
}

void read_versus(Map *map, Setting *root)
{
    Setting *group = setting_member(root, "versus");
    if (!group || !require_group(group))
        return;
    bool is_first = map->versus.interval == 0;
    if (is_first)
        fields_reset(VERSUS_KEYS, &map->versus);
    read_fields(VERSUS_KEYS, group, &map->versus);
    Setting *sends = is_first ? read_required(group, "sends", "( ... )")
                              : setting_member(group, "sends");
    int count = read_list(sends, 1, SENDS_MAX);
    if (count > 0)
        map->versus.send_count = 0;
    for (int i = 0; i < count; i++)
        read_send(map, setting_item(sends, i));
}

static bool routes_stay_within(const Map *map)
{
    EACH (const Route, route, map->routes)
        EACH (const Waypoint, point, route->points)
            if (point->tile.x < 0 || point->tile.x >= SIDE_WIDTH)
                return false;
    return true;
}

/* Through an entry in the side, enemies would come from the other half. */
static bool gates_avoid_sides(const Map *map)
{
    for (int way = 0; way < map_ways(map); way++)
        if (map_entry(map, way).x % (SIDE_WIDTH - 1) == 0)
            return false;
    return true;
}

static bool is_walled(const Map *map)
{
    for (int y = 0; y < map->height; y++) {
        Terrain terrain = (Terrain)map->terrain[y][SIDE_WIDTH - 1];
        if (terrain != ROCK && terrain != WATER)
            return false;
    }
    return true;
}

static bool waves_are_small(const Map *map)
{
    EACH (const Wave, wave, map->waves)
        if (wave_crowd(map, wave) > SIDE_CROWD_MAX)
            return false;
    return true;
}

/* Returns what is wrong, or NULL. Sets `key` to the key that causes it. */
static const char *fault_of(const Map *map, const char **key)
{
    bool is_open = map_is_open(map);
    *key = "terrain";
    if (map->width != SIDE_WIDTH)
        return "a versus map is one half of the board, so its rows need 15 "
               "tiles";
    if (is_open && !is_walled(map))
        return "an open versus map needs rock or water in every tile of its "
               "last column";
    *key = is_open ? "entry" : "routes";
    if (is_open ? !gates_avoid_sides(map) : !routes_stay_within(map))
        return "on a versus map, enemies must enter and leave at the top or "
               "the bottom, not the sides";
    int most = is_open ? GATES_MAX : WAYS_MAX;
    if (MAX(map_ways(map), 1 + map->more_exits.count) > most / SIDES)
        return "a versus map can have at most 50 routes, or 4 entries and 4 "
               "exits";
    *key = map->air.points.count ? "air" : "changes";
    if (map->air.points.count || map->changes.count)
        return "a versus map can have no 'air' or 'changes'; remove it";
    *key = "waves";
    if (!waves_are_small(map))
        return "a versus map can have at most 2000 enemies in a wave";
    *key = "played";
    return map->hand.seats ? "a versus map always has two seats" : NULL;
}

void check_half(const Map *map, Setting *root)
{
    const char *key = NULL;
    const char *fault = map->versus.interval ? fault_of(map, &key) : NULL;
    if (!fault)
        return;
    Setting *cause = setting_member(root, key);
    COMPLAIN(cause ? cause : root, "%s", fault);
}
