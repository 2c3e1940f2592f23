/* The sidebar for a built tower: its numbers, its upgrades and its price. */
#pragma once

#include "screens/play/stage.h"

/* The rows that it needs in a sidebar of this width. */
int tower_panel_rows(int width);

void tower_panel_draw(const Stage *stage, Pen *pen, const Tower *tower);
