/* Sortie on a stage: the status row, the sky with all that is in it, and
 * the sidebar. A player and someone who looks on see the same. */
#pragma once

#include "screens/play/stage.h"

void sortie_hud_draw(Stage *stage);
void sortie_hud_draw_preview(Stage *stage);
