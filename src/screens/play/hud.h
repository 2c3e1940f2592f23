/* The rows above and below the board. */
#pragma once

#include "screens/play/game.h"
#include "words/phrases.h"

/* As in "2x" or "1/4x". */
Phrase hud_speed(const Stage *stage);

/* The status row: the map's name or a boss's health, the wave, lives and
 * gold. It gives a pen for the rest of the row, where the speed goes. */
Pen hud_draw_figures(const Stage *stage);
void hud_draw_speed(const Stage *stage, Pen pen);

/* Shows the next wave's enemies, and the bonus for starting it now. If an
 * enemy is about to attack towers, it shows a warning instead. */
void hud_draw_preview(Stage *stage);

/* The key bar's buttons for pausing and speed. */
void hud_time_buttons(const Stage *stage, Pen *pen);

/* The key bar of a game of tower defence: what works now. */
void hud_draw_keys(const Game *game);
