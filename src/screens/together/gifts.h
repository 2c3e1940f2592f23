/* A menu for giving the other players gold, and for muting them. */
#pragma once

#include "screens/play/game.h"

void gifts_open(Game *game);
