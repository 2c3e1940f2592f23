/* The game screen of a shared game. The game goes on whatever screen is on
 * top. Pausing, speed and rewinding are requests here, since they affect all
 * the players. */
#pragma once

#include "match/shared.h"
#include "screens/play/game.h"

/* Takes over a table whose game has begun. `open_rematch` puts the table of a
 * rematch on the screen. */
void shared_game_open(Ui *ui, struct Table *table,
                      void (*open_rematch)(Ui *ui, struct Table *table));
