/* Changes to a map's terrain, size and gates. None of them checks what it
 * leaves: that is for the draft. */
#pragma once

#include "sim/region.h"

/* The tile of the board that is nearest to any tile. */
Tile terrain_nearest(const Map *map, Tile tile);

/* Whether a round brush, `radius` tiles beyond its centre, covers a tile. */
bool brush_covers(Tile centre, int radius, Tile tile);

/* What the brush covers along a line. */
Region brush_stroke(const Map *map, Tile from, Tile to, int radius);

/* All that is joined to a tile and looks like it. Roads stop it. */
Region brush_fill(const Land *land, Tile tile);

/* After a change of width or height: what was on an edge stays on it, and
 * what would fall off comes to it. */
void terrain_refit(Map *map, int old_width, int old_height);

/* The place for a second gate that is most nearly opposite the first. With
 * no way to any, it is the opposite tile itself, and false. */
bool terrain_find_across(const Map *map, Tile gate, Tile *across);

/* Finds two gates for a map that has lost its last road. */
void terrain_find_gates(Map *map);
