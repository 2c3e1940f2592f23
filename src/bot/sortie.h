/* The bot that plays Sortie well. It sees only what a player can, and assumes
 * that everything keeps moving in a straight line. */
#pragma once

#include "sim/world.h"

enum { SORTIE_INTERVAL = 2 }; /* ticks between its decisions */

/* The safest heading. Of equally safe ones, the one that aims best. */
Tile sortie_bot_heading(const World *world);
