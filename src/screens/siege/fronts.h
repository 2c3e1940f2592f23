/* The choice of a run's next map: each one's board, army and reward. */
#pragma once

#include "screens/play/game.h"

void fronts_open(Game *game);
