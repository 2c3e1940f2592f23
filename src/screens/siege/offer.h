/* Between the battles of a run: one of three cards, and then one of two
 * fronts. */
#pragma once

#include "screens/play/game.h"

/* Opens whichever is due. */
void offer_open(Game *game);
