/* Changes to a map's routes, and to the flyers' one. They work on a tile, not
 * on one route, so a change applies to every route that shares the tile. A
 * waypoint off the board counts as being on the tile beside it. */
#pragma once

#include "sim/map.h"

/* What can be moved or erased on a tile. The first that applies is used. */
typedef enum {
    HANDLE_GATE,
    HANDLE_MORE_GATE,
    HANDLE_WAYPOINT,
    HANDLE_AIR_WAYPOINT,
    HANDLE_ROAD,
    HANDLE_AIRWAY,
    HANDLE_NONE,
} Handle;

Handle roads_handle(const Map *map, Tile tile);

bool roads_end_at(const Map *map, Tile tile);

/* Lays one straight piece of road. From the end of a road it continues that
 * road, from the middle of one it forks, and from anywhere else it begins a
 * new one. Returns true if it joins another road, which it then follows. */
bool roads_lay(Map *map, Tile from, Tile to);

/* Lays one piece of the flyers' path. The `first` replaces their old path. */
void roads_lay_air(Map *map, Tile from, Tile to, bool first);

/* Places the entry or the exit. A map with roads loses them, and gets its
 * other gate across the board. */
void roads_place_gate(Map *map, Tile tile, bool entry);

/* Moves a gate or a waypoint. Between waypoints, it makes a new one. */
void roads_move(Map *map, Tile from, Tile to);

/* Takes out a waypoint, or between waypoints a whole route. */
void roads_erase(Map *map, Tile tile);

/* Groups that used this route now take a random one. Removing the last route
 * makes an open map. */
void roads_remove(Map *map, int route);

/* The number, from 0, of the last road across a tile or of the entry on it.
 * It is -1 if there is none. */
int roads_way_at(const Map *map, Tile tile);
