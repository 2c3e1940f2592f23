/* What can be taken in hand, as the sidebar lists it: towers and powers. */
#pragma once

#include "screens/play/stage.h"

/* The rows that all of the toolbox takes in a sidebar of this size. */
int toolbox_rows(const Map *map, Box side);

/* In fewer rows than that, it shows those about the tower in hand. */
void toolbox_draw(const Stage *stage, Pen *pen, int rows);

/* A row for each power; or one for them all, which also serves as a rule. */
void toolbox_draw_powers(const Stage *stage, Pen *pen);
void toolbox_draw_power_strip(const Stage *stage, Pen *pen);
