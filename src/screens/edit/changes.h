/* How the editor makes a board change between waves. These functions don't
 * check the result: the draft does. */
#pragma once

#include "sim/region.h"

/* Paints the board of a wave. For wave 1 that is the map's own terrain. For
 * a later wave it is a change that comes just before that wave. */
void changes_paint(Map *map, int wave, const Region *region, Terrain terrain);

/* Makes a way, counted from 0, open or close before a wave. A second call
 * takes that back. */
void changes_toggle_way(Map *map, int wave, int way, WayChange how);

/* Updates the groups and the changes after a way has been removed. */
void changes_forget_way(Map *map, int way);
