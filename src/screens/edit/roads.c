#include "screens/edit/roads.h"

#include "content/keys.h"
#include "render/board.h"
#include "screens/edit/terrain.h"
#include "sim/leg.h"

static bool is_at(const Map *map, const Waypoint *point, Tile tile)
{
    return tile_equal(nearest_tile(map, point->tile), tile);
}

/* The index of a route's first waypoint on a tile, or -1. */
static int waypoint_at(const Map *map, const Route *route, Tile tile)
{
    for (int i = 0; i < route->points.count; i++)
        if (is_at(map, &route->points.items[i], tile))
            return i;
    return -1;
}

/* The index of the waypoint that ends the first leg across a tile, or 0. */
static int leg_across(const Route *route, Tile tile)
{
    const Waypoint *points = route->points.items;
    for (int i = 1; i < route->points.count; i++) {
        Leg leg = leg_between(points[i - 1].tile, points[i].tile);
        while (!tile_equal(leg.tile, tile) && !leg_in_last_tile(&leg))
            leg_enter_next_tile(&leg);
        if (tile_equal(leg.tile, tile))
            return i;
    }
    return 0;
}

static bool ends_at(const Map *map, const Route *route, Tile tile)
{
    return is_at(map, ARRAY_LAST(route->points), tile);
}

bool roads_end_at(const Map *map, Tile tile)
{
    EACH (const Route, route, map->routes)
        if (ends_at(map, route, tile))
            return true;
    return false;
}

static int index_of(const Tiles *gates, Tile tile)
{
    for (int i = 0; i < gates->count; i++)
        if (tile_equal(gates->items[i], tile))
            return i;
    return -1;
}

int roads_way_at(const Map *map, Tile tile)
{
    for (int way = map_ways(map) - 1; way >= 0; way--)
        if (map_is_open(map) ? tile_equal(map_entry(map, way), tile)
                             : leg_across(&map->routes.items[way], tile) > 0)
            return way;
    return -1;
}

Handle roads_handle(const Map *map, Tile tile)
{
    if (index_of(&map->more_entries, tile) >= 0 ||
        index_of(&map->more_exits, tile) >= 0)
        return HANDLE_MORE_GATE;
    if (map_is_open(map) &&
        (tile_equal(tile, map->entry) || tile_equal(tile, map->exit)))
        return HANDLE_GATE;
    EACH (const Route, route, map->routes)
        if (waypoint_at(map, route, tile) >= 0)
            return HANDLE_WAYPOINT;
    if (waypoint_at(map, &map->air, tile) >= 0)
        return HANDLE_AIR_WAYPOINT;
    if (!map_is_open(map) && roads_way_at(map, tile) >= 0)
        return HANDLE_ROAD;
    return leg_across(&map->air, tile) ? HANDLE_AIRWAY : HANDLE_NONE;
}

static void append(Route *route, Tile tile)
{
    if (route->points.count == 0 ||
        !tile_equal(ARRAY_LAST(route->points)->tile, tile))
        ARRAY_PUSH(route->points, (Waypoint){.tile = tile});
}

static void begin_route(Map *map, Tile from)
{
    for (; map->more_entries.count > 0; map->more_entries.count--)
        changes_forget_way(map, 1);
    map->more_exits.count = 0;
    Route route = {0};
    fields_reset(ROUTE_KEYS, &route);
    EACH (const Route, trunk, map->routes) {
        int shared = leg_across(trunk, from);
        for (int i = 0; i < shared; i++)
            append(&route, trunk->points.items[i].tile);
        if (shared)
            break;
    }
    append(&route, from);
    ARRAY_PUSH(map->routes, route);
}

bool roads_lay(Map *map, Tile from, Tile to)
{
    if (!roads_end_at(map, from))
        begin_route(map, from);
    const Route *met = NULL;
    EACH (const Route, route, map->routes)
        if (!met && !ends_at(map, route, from) && leg_across(route, to))
            met = route;
    EACH (Route, route, map->routes) {
        if (!ends_at(map, route, from))
            continue;
        ARRAY_LAST(route->points)->tile = from; /* back on the board */
        append(route, to);
        for (int i = met ? leg_across(met, to) : 0;
             met && i < met->points.count; i++)
            append(route, met->points.items[i].tile);
    }
    return met != NULL;
}

void roads_lay_air(Map *map, Tile from, Tile to, bool first)
{
    if (first)
        map->air.points.count = 0;
    append(&map->air, from);
    append(&map->air, to);
}

/* An end outside the board stays outside, if it is moved along that edge. */
static void move_waypoints(const Map *map, Route *route, Tile from, Tile to)
{
    Route moved = {.weight = route->weight};
    EACH (const Waypoint, point, route->points) {
        Tile beyond = tile_add(to, tile_sub(point->tile, from));
        append(&moved, !is_at(map, point, from) ? point->tile
                       : tile_equal(nearest_tile(map, beyond), to) ? beyond
                                                                   : to);
    }
    ARRAY_FREE(route->points);
    *route = moved;
}

static void bend(Route *route, Tile from, Tile to)
{
    int index = leg_across(route, from);
    if (index)
        ARRAY_INSERT(route->points, index, (Waypoint){.tile = to});
}

void roads_place_gate(Map *map, Tile tile, bool entry)
{
    if (!map_is_open(map)) {
        while (map->routes.count > 0)
            roads_remove(map, 0);
        terrain_find_across(map, tile, entry ? &map->exit : &map->entry);
    }
    *(entry ? &map->entry : &map->exit) = tile;
}

void roads_move(Map *map, Tile from, Tile to)
{
    Handle handle = roads_handle(map, from);
    if (handle == HANDLE_GATE)
        roads_place_gate(map, to, tile_equal(from, map->entry));
    if (handle == HANDLE_MORE_GATE) {
        Tiles *gates = index_of(&map->more_entries, from) >= 0
                           ? &map->more_entries
                           : &map->more_exits;
        gates->items[index_of(gates, from)] = to;
    }
    if (handle == HANDLE_AIRWAY)
        bend(&map->air, from, to);
    else if (handle != HANDLE_ROAD)
        move_waypoints(map, &map->air, from, to);
    EACH (Route, route, map->routes) {
        if (handle == HANDLE_WAYPOINT && waypoint_at(map, route, from) >= 0)
            move_waypoints(map, route, from, to);
        else if (handle == HANDLE_WAYPOINT || handle == HANDLE_ROAD)
            bend(route, from, to);
    }
}

/* Returns false if too few waypoints are left to make a route. */
static bool erase_waypoint(const Map *map, Route *route, Tile tile)
{
    int index = waypoint_at(map, route, tile);
    if (index >= 0)
        ARRAY_REMOVE(route->points, index);
    return route->points.count >= 2;
}

void roads_erase(Map *map, Tile tile)
{
    Handle handle = roads_handle(map, tile);
    int entry = index_of(&map->more_entries, tile);
    int exit = index_of(&map->more_exits, tile);
    if (entry >= 0) {
        ARRAY_REMOVE(map->more_entries, entry);
        changes_forget_way(map, entry + 1);
    } else if (exit >= 0) {
        ARRAY_REMOVE(map->more_exits, exit);
    }
    if (handle == HANDLE_AIRWAY || (handle == HANDLE_AIR_WAYPOINT &&
                                    !erase_waypoint(map, &map->air, tile)))
        map->air.points.count = 0;
    for (int i = map->routes.count - 1; i >= 0; i--) {
        Route *route = &map->routes.items[i];
        if (handle == HANDLE_WAYPOINT && !erase_waypoint(map, route, tile)) {
            roads_remove(map, i);
        } else if (handle == HANDLE_ROAD && leg_across(route, tile)) {
            roads_remove(map, i);
            return;
        }
    }
}

void roads_remove(Map *map, int route)
{
    ARRAY_FREE(map->routes.items[route].points);
    ARRAY_REMOVE(map->routes, route);
    changes_forget_way(map, route);
    if (map_is_open(map))
        terrain_find_gates(map);
}
