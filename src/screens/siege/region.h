/* The map of the region that a run of Siege is in, with what each stop ahead
 * holds. If the open offer is the next stop, the player chooses it here. */
#pragma once

#include "screens/play/game.h"

void region_open(Game *game);
