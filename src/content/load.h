/* Reads and checks map files. Each function returns a map for the caller to
 * free, or else notes every problem that it can find and returns NULL. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

/* Reads a user's map. What it leaves out comes from the standard game. */
Map *map_parse(const char *text, Problems *problems);
Map *map_load(const char *path, Problems *problems);

/* Reads a map that map_write wrote. It takes nothing from the standard game,
 * so it stays the same when that changes. */
Map *map_parse_whole(const char *text, Problems *problems);

/* Frees the standard game, until the next map needs it. */
void map_forget_standard(void);

/* The standard commanders, and the other kinds that a map gets only by naming
 * them. It has no board. */
const Map *map_library(void);

/* Gives a map of format 1 the standard cards. It doesn't start with them,
 * because reading them would cost every plain game time and memory. */
void map_offer_cards(Map *map);

/* The functions above read Sortie's level files too. This returns the map if
 * it is of this kind, and otherwise frees it. `map` may be NULL. */
Map *map_require(Map *map, GameKind kind, Problems *problems);

/* Like map_require, for the solver and the editor, which can't use versus. */
Map *map_require_one_side(Map *map, Problems *problems);

/* Sets the id of a map, which may be NULL, and returns the map. The id is
 * made into one word, as records and scores need. */
Map *map_with_id(Map *map, const char *id);

/* The `format` of a map's text, or 0 if it is unknown. */
int map_format_of(const char *text);
