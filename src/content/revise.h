/* Changing a map's text in place. Only the settings that differ are written
 * anew, so the rest stays as its author typed it, comments and all. */
#pragma once

#include "content/field.h"
#include "sim/map.h"

/* `text`, which loads as `old`, made to load as `map`. The two maps have the
 * same kinds of enemy and tower, and the same difficulties. The caller frees
 * it. */
char *map_revise(const char *text, const Map *old, const Map *map);

/* The text with one more kind. `like` is NULL for one that is known by that
 * name. The caller frees these too. */
char *revise_with_kind(const char *text, bool is_tower, const char *name,
                       const char *like);
char *revise_without_tower(const char *text, const Map *map, int kind);

/* Sets a number or a text from what was typed for it, by a file's rules. */
bool field_parse(const Field *field, const char *typed, void *object,
                 Problems *problems);
