/* The parts of phase 7 that versus shares with the other games. */
#pragma once

#include "sim/world.h"

/* Pays for the dead, takes lives for the enemies that got through, and
 * removes worn-out towers. */
void settle_pieces(World *world);

/* The end of phase 7, when it is known whether any wave still runs. */
void settle_units(World *world);
