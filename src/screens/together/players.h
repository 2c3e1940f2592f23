/* The other players of a game, as the sidebar lists them. */
#pragma once

#include "screens/play/stage.h"

/* A row for each: their gold, and whether they are ready, away or have
 * paused. */
void players_draw(const Stage *stage, Pen *pen);

/* Who owns each tower, and where the partners' cursors are. */
void players_mark_board(const Stage *stage);
