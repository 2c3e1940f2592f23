/* Between the battles of a run: one of three cards, and then one of two
 * fronts. */
#pragma once

#include "screens/play/game.h"

/* Opens the choice of cards or of fronts, whichever comes next. */
void offer_open(Game *game);
