/* Changes to a map's terrain, size and gates, and to how its board changes
 * between waves. These functions don't check the result: the draft does. */
#pragma once

#include "sim/region.h"

/* Whether a round brush, `radius` tiles beyond its centre, covers a tile. */
bool brush_covers(Tile centre, int radius, Tile tile);

/* What the brush covers along a line. */
Region brush_stroke(const Map *map, Tile from, Tile to, int radius);

/* All connected tiles that have the same terrain as this one. Roads stop it.
 */
Region brush_fill(const Land *land, Tile tile);

/* After a change of width or height: a point that was on an edge stays on
 * it, and a point that is now outside moves to the edge. */
void terrain_refit(Map *map, int old_width, int old_height);

/* Finds a tile for a second gate, as nearly opposite the first as can be. If
 * enemies could reach none, it gives the opposite tile and returns false. */
bool terrain_find_across(const Map *map, Tile gate, Tile *across);

/* Finds two gates for a map that has lost its last road. */
void terrain_find_gates(Map *map);

/* Paints the board of a wave. For wave 1 that is the map's own terrain. For
 * a later wave it is a change that comes just before that wave. */
void changes_paint(Map *map, int wave, const Region *region, Terrain terrain);

/* Makes a way, counted from 0, open or close before a wave. A second call
 * takes that back. */
void changes_toggle_way(Map *map, int wave, int way, WayChange how);

/* Updates the groups and the changes after a way has been removed. */
void changes_forget_way(Map *map, int way);
