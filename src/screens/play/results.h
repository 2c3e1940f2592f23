/* Victory or defeat: the score, what got through, what did the damage,
 * and what to do next. */
#pragma once

#include "screens/play/game.h"

void results_open(Game *game);
