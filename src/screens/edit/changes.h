/* How the editor makes a board change between waves. None of these checks
 * what it leaves: that is for the draft. */
#pragma once

#include "sim/region.h"

/* Paints the board of a wave: the terrain itself for the first, and for any
 * other, the changes that come before it. */
void changes_paint(Map *map, int wave, const Region *region, Terrain terrain);

/* Makes a way, counted from 0, open or close before a wave. If it does that
 * already, it no longer does. */
void changes_toggle_way(Map *map, int wave, int way, WayChange how);

/* Takes a way out of the groups and the changes, as it leaves the map. */
void changes_forget_way(Map *map, int way);
