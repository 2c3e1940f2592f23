/* The game screen at a table. The game goes on whatever is on top of it, and
 * what a lone player would just do is here a wish that the table hears. */
#pragma once

#include "match/table/table.h"
#include "screens/play/game.h"

/* Takes over a table whose game has begun.
 * `seat` puts the table of a rematch on the screen. */
void shared_game_open(Ui *ui, Table *table,
                      void (*seat)(Ui *ui, Table *table));
