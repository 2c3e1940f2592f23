/* Brings a map's text up to date after the editor has changed the map. Only
 * the settings that differ are written again, so comments and layout stay.
 * Each function returns a new text, for the caller to free. */
#pragma once

#include "content/field.h"
#include "sim/map.h"

/* Changes `text`, which loads as `old`, so that it loads as `map`. The two
 * maps must have the same kinds of enemy and tower, and the same
 * difficulties. */
char *map_text_update(const char *text, const Map *old, const Map *map);

/* Adds a kind of tower or enemy that starts as a copy of `like`. `like` is
 * NULL for a built-in kind with that name. */
char *map_text_add_kind(const char *text, bool is_tower, const char *name,
                        const char *like);
char *map_text_remove_tower(const char *text, const Map *map, int kind);

/* Sets a number or a text from what a user typed, checked as in a file. */
bool field_parse(const Field *field, const char *typed, void *object,
                 Problems *problems);
