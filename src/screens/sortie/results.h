/* The results of a game of Sortie, the arcade mode, with the best scores. */
#pragma once

#include "screens/play/game.h"

void sortie_results_open(Game *game);
