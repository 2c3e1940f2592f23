#include "sim/map.h"

#include "base/text.h"
#include "sim/leg.h"

const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", NULL};
const char *const GAME_NAMES[] = {"defence", "sortie", NULL};

static Leg route_leg(const Route *route, int waypoint)
{
    return leg_between(route->points.items[waypoint - 1].tile,
                       route->points.items[waypoint].tile);
}

static void measure(Route *route)
{
    Waypoint *points = route->points.items;
    for (int i = route->points.count - 1; i > 0; i--)
        points[i - 1].left = points[i].left + route_leg(route, i).length;
}

Tiles map_tiles_crossed(const Map *map, const Route *route)
{
    Tiles tiles = {0};
    for (int i = 1; i < route->points.count; i++) {
        for (Leg leg = route_leg(route, i);; leg_enter_next_tile(&leg)) {
            if (map_has_tile(map, leg.tile))
                ARRAY_PUSH(tiles, leg.tile);
            if (leg_in_last_tile(&leg))
                break;
        }
    }
    return tiles;
}

bool map_route_ends(const Map *map, const Route *route, Tile *first,
                    Tile *last)
{
    Tiles tiles = map_tiles_crossed(map, route);
    bool touches = tiles.count > 0;
    if (touches) {
        *first = tiles.items[0];
        *last = *ARRAY_LAST(tiles);
    }
    ARRAY_FREE(tiles);
    return touches;
}

static void add_flight(Map *map, Tile from, Tile to)
{
    Route flight = {0};
    ARRAY_PUSH(flight.points, (Waypoint){.tile = from});
    ARRAY_PUSH(flight.points, (Waypoint){.tile = to});
    measure(&flight);
    ARRAY_PUSH(map->flights, flight);
}

void map_survey(Map *map)
{
    EACH (Route, route, map->routes) {
        measure(route);
        Tiles tiles = map_tiles_crossed(map, route);
        if (!map_way_is_closed(map, (int)(route - map->routes.items), 1))
            EACH (const Tile, tile, tiles)
                map->road[tile->y][tile->x] = true;
        if (tiles.count > 0)
            add_flight(map, tiles.items[0], *ARRAY_LAST(tiles));
        ARRAY_FREE(tiles);
    }
    for (int way = 0; map_is_open(map) && way < map_ways(map); way++) {
        Tile entry = map_entry(map, way);
        add_flight(map, entry,
                   tile_add(map->exit, side_offset(map_side_of(map, entry))));
    }
    measure(&map->air);
}

static void add_ways(Map *map, const Map *half, int side)
{
    Tile offset = side_offset(side);
    EACH (const Route, route, half->routes) {
        Route moved = {.weight = route->weight};
        EACH (const Waypoint, point, route->points)
            ARRAY_PUSH(moved.points,
                       (Waypoint){.tile = tile_add(point->tile, offset)});
        ARRAY_PUSH(map->routes, moved);
    }
    if (side > 0 && map_is_open(half)) {
        ARRAY_PUSH(map->more_entries, tile_add(half->entry, offset));
        ARRAY_PUSH(map->more_exits, tile_add(half->exit, offset));
    }
    EACH (const Tile, entry, half->more_entries)
        ARRAY_PUSH(map->more_entries, tile_add(*entry, offset));
    EACH (const Tile, exit, half->more_exits)
        ARRAY_PUSH(map->more_exits, tile_add(*exit, offset));
}

void map_double(Map *map)
{
    Map *half = allocate(sizeof *half);
    *half = *map;
    map->half = half;
    map->width = BOARD_WIDTH;
    for (int y = 0; y < map->height; y++)
        memcpy(&map->terrain[y][SIDE_WIDTH], half->terrain[y], SIDE_WIDTH);
    memset(&map->routes, 0, sizeof map->routes);
    memset(&map->flights, 0, sizeof map->flights);
    map->more_entries = map->more_exits = (Tiles){0};
    for (int side = 0; side < SIDES; side++)
        add_ways(map, half, side);
    map_survey(map);
}

static void free_ways(Map *map)
{
    EACH (Route, route, map->routes)
        ARRAY_FREE(route->points);
    EACH (Route, flight, map->flights)
        ARRAY_FREE(flight->points);
    ARRAY_FREE(map->routes);
    ARRAY_FREE(map->flights);
    ARRAY_FREE(map->more_entries);
    ARRAY_FREE(map->more_exits);
}

void map_free(Map *map)
{
    if (!map)
        return;
    if (map->half)
        free_ways(map->half);
    free(map->half);
    free_ways(map);
    EACH (Wave, wave, map->waves)
        ARRAY_FREE(wave->groups);
    EACH (BoardChange, change, map->changes)
        ARRAY_FREE(change->tiles);
    ARRAY_FREE(map->changes);
    ARRAY_FREE(map->powers);
    ARRAY_FREE(map->spare_powers);
    ARRAY_FREE(map->commanders);
    ARRAY_FREE(map->air.points);
    ARRAY_FREE(map->waves);
    ARRAY_FREE(map->enemies);
    ARRAY_FREE(map->towers);
    ARRAY_FREE(map->spares);
    siege_free(&map->hand.siege);
    deck_free(&map->cards);
    deck_free(&map->challenges);
    ARRAY_FREE(map->arcade.levels);
    free(map);
}

bool map_way_is_closed(const Map *map, int way, int wave)
{
    WayChange last = WAY_STAYS;
    EACH (const BoardChange, change, map->changes) {
        WayChange next = change->ways[way];
        if (next != WAY_STAYS && change->wave <= wave)
            last = next;
        else if (next != WAY_STAYS && last == WAY_STAYS)
            return next == WAY_OPENS;
    }
    return last == WAY_CLOSES;
}

Terrain map_terrain(const Map *map, Tile tile)
{
    return map->road[tile.y][tile.x] ? ROAD
                                     : (Terrain)map->terrain[tile.y][tile.x];
}

Tile gate_inward(Tile gate, int width)
{
    if (gate.x == 0)
        return (Tile){1, 0};
    if (gate.x == width - 1)
        return (Tile){-1, 0};
    return (Tile){0, gate.y == 0 ? 1 : -1};
}

int64_t map_family_bounty(const Map *map, int kind)
{
    const EnemyDef *def = &map->enemies.items[kind];
    int64_t each =
        def->family > 1 ? map->enemies.items[def->brood].bounty : 0;
    return def->bounty + (def->family - 1) * each;
}

int map_find_tower(const Map *map, const char *name)
{
    for (int i = 0; i < map->towers.count; i++)
        if (text_same(map->towers.items[i].name, name))
            return i;
    return -1;
}

int map_find_enemy(const Map *map, const char *name)
{
    for (int i = 0; i < map->enemies.count; i++)
        if (text_same(map->enemies.items[i].name, name))
            return i;
    return -1;
}

int map_find_power(const Map *map, const char *name)
{
    for (int i = 0; i < map->powers.count; i++)
        if (text_same(map->powers.items[i].name, name))
            return i;
    return -1;
}

Map *map_halve(Map *map)
{
    if (!map || !map->half)
        return map;
    Map *half = map->half;
    free_ways(map);
    memcpy(half->id, map->id, sizeof half->id);
    free(map);
    return half;
}

int commanders_find(const Commanders *commanders, const char *name)
{
    for (int i = 0; i < commanders->count; i++)
        if (text_same(commanders->items[i].name, name))
            return i;
    return -1;
}
