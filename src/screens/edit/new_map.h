/* The text that a new map starts from. */
#pragma once

#include "base/problems.h"

/* An empty field if `source` is NULL, or else a copy of whatever
 * catalog_open takes. The map is called `name`, if that is a valid name.
 * The caller frees the text, which is NULL if there is a problem. */
char *new_map_text(const char *source, const char *name, Problems *problems);
