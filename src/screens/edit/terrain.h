/* Changes to a map's terrain, size and gates. None of them checks what it
 * leaves: that is for the draft. */
#pragma once

#include "sim/map.h"

/* The tile of the board that is nearest to any tile. */
Tile land_nearest(const Map *map, Tile tile);

/* Whether a tile is on the board, and not on its border. */
bool land_is_inner(const Map *map, Tile tile);

/* Whether a round brush, `radius` tiles beyond its centre, covers a tile. */
bool brush_covers(Tile centre, int radius, Tile tile);

/* Draws the brush along a line. */
void land_paint(Map *map, Tile from, Tile to, int radius, Terrain terrain);

/* Paints all that is joined to a tile and looks like it. Roads stop it. */
void land_fill(Map *map, Tile tile, Terrain terrain);

/* After a change of width or height: what was on an edge stays on it, and
 * what would fall off comes to it. */
void land_refit(Map *map, int old_width, int old_height);

/* Places the entry or the exit. A map with roads loses them, and gets its
 * other gate across the board. */
void land_place_gate(Map *map, Tile tile, bool entry);

/* Finds two gates for a map that has lost its last road. */
void land_find_gates(Map *map);
