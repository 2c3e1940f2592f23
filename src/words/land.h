/* The board in plain English: what a tile is good for, and what is to
 * become of it. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* "hill", or "lava" for the water of a theme that calls it that. */
const char *terrain_label(const Map *map, Terrain terrain);

/* The same for a sentence, which programs may read. On a map of format 1
 * they count on the word "water". */
const char *terrain_name(const Map *map, Terrain terrain);

/* A tile's terrain_label, or "rubble". */
const char *tile_label(const World *world, Tile tile);

/* The rule of a terrain, as a sentence or two. */
Phrase phrase_terrain(const Map *map, Terrain terrain);
extern const char RUBBLE_RULE[];

/* The same for a tile that is a hill, forest or rubble. Empty for others. */
Phrase phrase_tile_rule(const World *world, Tile tile);

/* "Becomes water at wave 7.", if the next change of the board does that. */
Phrase phrase_tile_fate(const World *world, Tile tile);

/* "Before wave 7: The tide comes in." Empty if no change is left. */
Phrase phrase_next_change(const World *world);

/* Whether a terrain is anywhere on the board. */
bool land_has(const Land *land, Terrain terrain);

/* What the map says of the changes before a wave. */
Phrase phrase_change(const Map *map, int wave);
