/* Draws the screen of Sortie, the arcade mode: the status row, the sky with
 * all that is in it, and the sidebar. Players and watchers see the same.
 * After a game come its results, with the best scores. */
#pragma once

#include "screens/play/game.h"

void sortie_hud_draw(Stage *stage);
void sortie_hud_draw_preview(Stage *stage);
void sortie_results_open(Game *game);
