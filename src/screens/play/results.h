/* Victory or defeat: the score, what did the damage, how lives and gold
 * went, and what to do next. */
#pragma once

#include "screens/play/game.h"

void results_open(Game *game);
