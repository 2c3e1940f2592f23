/* The end of a run: its recap battle by battle, what did the damage, and a
 * few lines to paste to friends. */
#pragma once

#include "screens/play/game.h"

void recap_page_open(Game *game);
