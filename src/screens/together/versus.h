/* What a versus match shows in its own way. Each player has half of the
 * board, and is warned of enemies that the opponent has sent. */
#pragma once

#include "screens/play/game.h"

/* Above each half, its player's lives and income; and then the wave. A
 * player sees no gold but their own. The pen is for the rest of the row. */
Pen versus_draw_status(const Stage *stage);

/* At each half's gate, the seconds until the next send enters. */
void versus_draw_warnings(const Stage *stage);

/* The sends that have been announced to the stage's seat and are yet to
 * enter. False, with nothing written, if there are none. */
bool versus_write_incoming(const Stage *stage, Pen *pen);

void versus_results_open(Game *game);
