/* The menu of what can be sent in versus. It takes the sidebar's place, and
 * stays open from one send to the next. */
#pragma once

#include "screens/play/game.h"

void sends_open(Game *game);
