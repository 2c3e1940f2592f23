/* The end of a match of versus. */
#pragma once

#include "screens/play/game.h"

void verdict_open(Game *game);
