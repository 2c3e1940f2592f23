/* Changes to a map's routes, and to the flyers' one. They go by tile and not
 * by route, so where forks share a stretch, a change is made to them all. A
 * waypoint off the board counts as being on the tile beside it. */
#pragma once

#include "sim/map.h"

/* What a tile offers to move or erase, the first that applies. */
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

/* Lays one leg. From the end of a road it goes on with that road, from
 * elsewhere on one it forks, and from anywhere else it begins a new one. True
 * if it has met another road, which it then follows to the end. */
bool roads_lay(Map *map, Tile from, Tile to);

/* The same for flyers, whose old way a `first` leg replaces. */
void roads_lay_air(Map *map, Tile from, Tile to, bool first);

/* Places the entry or the exit. A map with roads loses them, and gets its
 * other gate across the board. */
void roads_place_gate(Map *map, Tile tile, bool entry);

/* Moves a gate or a waypoint. Between waypoints, it makes a new one. */
void roads_move(Map *map, Tile from, Tile to);

/* Takes out a waypoint, or between waypoints a whole route. */
void roads_erase(Map *map, Tile tile);

/* Groups that asked for this route draw one instead. The last route leaves
 * an open map. */
void roads_remove(Map *map, int route);

/* The last road across a tile, or the entry on it, from 0; or -1. */
int roads_way_at(const Map *map, Tile tile);
