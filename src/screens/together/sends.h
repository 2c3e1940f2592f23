/* The menu of enemies that a player can pay to send to their opponent in
 * versus. Each item is a "send". The menu replaces the sidebar, and stays
 * open after a send. */
#pragma once

#include "screens/play/game.h"

void sends_open(Game *game);

/* Each send also has a key that works with the menu closed. */
bool sends_has_key(Action action);
void sends_send_one(Game *game, Action action);
