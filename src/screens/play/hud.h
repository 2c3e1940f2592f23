/* The rows above and below the board. */
#pragma once

#include "screens/play/stage.h"
#include "words/phrases.h"

/* As in "2x" or "1/4x". */
Phrase hud_speed(const Stage *stage);

/* The map's name or a boss's health, the wave, lives, gold and speed. */
void hud_draw_status(const Stage *stage);

/* Shows the next wave's enemies, and the bonus for starting it now. If an
 * enemy is about to attack towers, it shows a warning instead. */
void hud_draw_preview(Stage *stage);

/* The key bar's buttons for pausing and speed. */
void hud_time_buttons(const Stage *stage, Pen *pen);
