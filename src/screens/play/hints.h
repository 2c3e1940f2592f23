/* What to try next, in the message row. A hint depends only on the state of
 * the game, so the player never has to close one. */
#pragma once

#include "screens/play/game.h"
#include "words/phrases.h"

/* Empty if there is nothing to say. A new player is told about the keys;
 * everyone is told about powers, the land, new kinds of enemy, and any in the
 * next wave that no tower can hurt. */
Phrase hints_advice(const Game *game);
