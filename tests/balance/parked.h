/* What a plan does when its commander may not march during a wave. */
#pragma once

#include "session/language.h"
#include "sim/world.h"

/* Plays a plan for hard without its marches, and returns that game's script.
 * Before each wave it tries every tile for the commander, and takes one that
 * loses the fewest lives. A purchase that can't be paid for waits until it
 * can be, so that a late kill doesn't ruin the rest of the plan. */
Script parked_script(const Map *map, const Script *plan);
