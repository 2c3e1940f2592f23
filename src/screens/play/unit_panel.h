/* The sidebar's parts about units. */
#pragma once

#include "screens/play/stage.h"

enum { UNIT_PANEL_ROWS = 8 };

/* One row for the player's commander: its health and its ability. */
void unit_panel_draw_status(const Stage *stage, Pen pen);

/* The details of one unit. */
void unit_panel_draw(const Stage *stage, Pen *pen, const Unit *unit);
