/* Draws the screen of Sortie, the arcade mode: the status row, the sky with
 * all that is in it, and the sidebar. Players and watchers see the same. */
#pragma once

#include "screens/play/stage.h"

void sortie_hud_draw(Stage *stage);
void sortie_hud_draw_preview(Stage *stage);
