/* The sidebar's list of the towers and powers that the player can pick. */
#pragma once

#include "screens/play/stage.h"

/* The rows that all of the toolbox takes in a sidebar of this size. */
int toolbox_rows(const Map *map, Box side);

/* If there are too few rows, it shows those around the picked tower. */
void toolbox_draw(const Stage *stage, Pen *pen, int rows);

/* Draws a row for each power, or one short row for them all. */
void toolbox_draw_powers(const Stage *stage, Pen *pen);
void toolbox_draw_power_strip(const Stage *stage, Pen *pen);
