/* A standing tower in the sidebar: its record, and what can be done to it. */
#pragma once

#include "screens/play/stage.h"

enum { TOWER_PANEL_ROWS = 18 };

void tower_panel_draw(const Stage *stage, Pen *pen, const Tower *tower);
