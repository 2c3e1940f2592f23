/* The bot that plays Sortie well. It sees only what a player can, and takes
 * everything to go on in a straight line. */
#pragma once

#include "sim/world.h"

enum { SORTIE_REFLEX = 2 }; /* ticks between its decisions */

/* The heading that keeps it safest, and then that aims best. */
Tile sortie_bot_heading(const World *world);
