/* The result of a game of Sortie, among the best few. */
#pragma once

#include "screens/play/game.h"

void sortie_results_open(Game *game);
