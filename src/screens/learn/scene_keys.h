/* The keys of a scene, for reading them from each layer in turn. */
#pragma once

#include "content/read.h"

extern const Field SCENE_KEYS[];

/* Text in quotes, or a list of such lines, for several_item. NULL has none.
 */
int lines_count(Setting *lines);
