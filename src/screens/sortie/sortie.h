/* The screen of Sortie, the arcade mode, for its row in play/modes.c. */
#pragma once

#include "screens/play/game.h"

extern const Controls SORTIE_CONTROLS;

void sortie_hud_draw(Stage *stage);
void sortie_hud_draw_preview(Stage *stage);
void sortie_results_open(Game *game);
