/* The offers between the battles of Siege. Cards and veterans lie side by
 * side. A market, a camp and an event are each a list. */
#pragma once

#include "screens/play/game.h"

/* Opens the page for the offer that is open. */
void offer_open(Game *game);
