/* The results of a game of waves: what got through, what did the damage, and
 * which waves cost lives. */
#pragma once

#include "screens/play/game.h"

void wave_results_open(Game *game);
