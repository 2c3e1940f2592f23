/* The other players of a game, in the sidebar, on the board and in a menu. */
#pragma once

#include "screens/play/game.h"

/* A row for each: their gold, and whether they are ready, away or have
 * paused. */
void players_draw(const Stage *stage, Pen *pen);

/* Who owns each tower, and where the partners' cursors are. */
void players_mark_board(const Stage *stage);

/* A menu for giving the other players gold, and for muting them. */
void players_open_menu(Game *game);
