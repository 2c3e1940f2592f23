/* The keys of a scene, for reading them from each layer in turn. */
#pragma once

#include "content/read.h"

extern const Field SCENE_KEYS[];

/* Text in quotes, or a list of such lines. NULL has none. */
int lines_count(Setting *lines, Problems *problems);

/* One of those lines, to read or to name in an error. */
Setting *lines_item(Setting *lines, int index);
