/* Map files to checked maps. Each function gives a map for the caller to
 * free, or NULL and every problem that it could find. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

/* A map that takes what it doesn't give from the standard content. */
Map *map_parse(const char *text, Problems *problems);
Map *map_load(const char *path, Problems *problems);

/* A map as map_write gives it. It takes nothing from the standard content,
 * and so means the same after that has changed. */
Map *map_parse_whole(const char *text, Problems *problems);

/* Cards go on any map, but one of format 1 has none until this is called:
 * reading them would cost every plain game time and memory. */
void map_offer_cards(Map *map);

/* The readers take Sortie's level files too. This gives the map back if it is
 * of the one kind that will do, and otherwise frees it. It accepts NULL. */
Map *map_require(Map *map, GameKind kind, Problems *problems);

/* The same for tower defence on one side, as the solver and the editor need.
 */
Map *map_require_one_side(Map *map, Problems *problems);

/* Gives the map back, which may be NULL, with an id that is one word, as
 * records and scores need it. */
Map *map_with_id(Map *map, const char *id);

/* The format that a text gives, or 0 if that can't be told. */
int map_format_of(const char *text);
