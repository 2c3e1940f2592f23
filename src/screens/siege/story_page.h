/* The end of a run: its story battle by battle, what did the damage, and a
 * few lines to paste to friends. */
#pragma once

#include "screens/play/game.h"

void story_page_open(Game *game);
