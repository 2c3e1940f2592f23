/* The screens between the battles of Siege: choose one of three cards, and
 * then one of two maps. */
#pragma once

#include "screens/play/game.h"

/* Opens the choice of cards or of fronts, whichever comes next. */
void offer_open(Game *game);
