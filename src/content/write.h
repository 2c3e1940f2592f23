/* Maps back to text. */
#pragma once

#include "sim/map.h"

/* All of a map, the standard content that it uses included, for
 * map_parse_whole. Maps that play the same give the same text, however
 * their files were typed. The caller frees it. */
char *map_write(const Map *map);

/* One of the map's outermost settings, laid out to be read, or "" if the map
 * has none such. Not for enemies, towers or powers. The caller frees it. */
char *map_write_setting(const Map *map, const char *key);

/* A hash of the content and the rules. Only games on the same terms are
 * ranked against each other. From format 2 on, it leaves out whatever is
 * cosmetic. All games with modifiers on one map have the same terms. */
uint64_t map_terms(const Map *map, int rules);
