/* The board in plain English: the rule for each kind of tile, and how the
 * board will change before later waves. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* A terrain's name on the screen. A theme may rename water, as in "lava". */
const char *terrain_label(const Map *map, Terrain terrain);

/* A terrain's name in line mode. On a map of format 1, water is always
 * "water", because scripts expect that word. */
const char *terrain_name(const Map *map, Terrain terrain);

/* A tile's terrain_label, or "rubble". */
const char *tile_label(const World *world, Tile tile);

/* The rule of a terrain, as a sentence or two. */
Phrase phrase_terrain(const Map *map, Terrain terrain);
extern const char RUBBLE_RULE[];

/* The rule of a tile that is a hill, forest or rubble. Empty for others. */
Phrase phrase_tile_rule(const World *world, Tile tile);

/* "Becomes water at wave 7." Empty if the next change leaves it alone. */
Phrase phrase_tile_change(const World *world, Tile tile);

/* "Before wave 7: The tide comes in." Empty if no change is left. */
Phrase phrase_next_change(const World *world);

/* Whether a terrain is anywhere on the board. */
bool land_has(const Land *land, Terrain terrain);

/* The map's own description of the changes that come before a wave. */
Phrase phrase_change(const Map *map, int wave);
