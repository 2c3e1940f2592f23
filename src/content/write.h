/* Writes maps as text. */
#pragma once

#include "sim/map.h"

/* Writes all of a map for map_parse_whole, with the standard content that it
 * uses. Maps that play the same give the same text, however their files were
 * typed. The caller frees it. */
char *map_write(const Map *map);

/* Writes one top-level setting neatly, or "" if the map doesn't have it. It
 * can't write enemies, towers or powers. The caller frees the text. */
char *map_write_setting(const Map *map, const char *key);

/* A map's "terms" are a hash of its content and the rules. Games share a
 * leaderboard only if their terms are equal. From format 2 on, the hash
 * leaves out what is only shown. All games with modifiers on one map have the
 * same terms. */
uint64_t map_terms(const Map *map, int rules);
