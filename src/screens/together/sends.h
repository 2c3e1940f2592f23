/* The menu of what can be sent in versus. It takes the sidebar's place, and
 * stays open from one send to the next. */
#pragma once

#include "screens/play/game.h"

void sends_open(Game *game);

/* Each send also has a key that works with the menu closed. */
bool sends_has_key(Action action);
void sends_send_one(Game *game, Action action);
