/* The end of a match of versus. */
#pragma once

#include "screens/play/game.h"

void versus_results_open(Game *game);
