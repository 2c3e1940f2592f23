/* The status row of a versus match, in which each player has half of the
 * board. It also warns of enemies that the opponent has sent. */
#pragma once

#include "screens/play/stage.h"

/* Above each half, its player's lives and income; and then the wave. A
 * player sees no gold but their own. The pen is for the rest of the row. */
Pen halves_draw_status(const Stage *stage);

/* At each half's gate, the seconds until the next send enters. */
void halves_draw_warnings(const Stage *stage);

/* The sends that have been announced to the stage's seat and are yet to
 * enter. False, with nothing written, if there are none. */
bool halves_write_incoming(const Stage *stage, Pen *pen);
