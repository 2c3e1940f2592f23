/* The other players of a game, as the sidebar lists them. */
#pragma once

#include "screens/play/stage.h"

/* A row for each: their gold, and whether they are ready, away or have
 * paused. It takes no room in a game of one, and in versus, whose status
 * row has both players. */
void players_draw(const Stage *stage, Pen *pen);
