/* The sidebar of a game of tower defence. Each of its parts has a file. */
#pragma once

#include "render/pen.h"
#include "screens/play/stage.h"
#include "sim/world.h"

void sidebar_draw(const Stage *stage);

/* The rows that all of the toolbox takes in a sidebar of this size. */
int toolbox_rows(const Map *map, Box side);

/* If there are too few rows, it shows those around the picked tower. */
void toolbox_draw(const Stage *stage, Pen *pen, int rows);

/* Draws a row for each power, or one short row for them all. */
void toolbox_draw_powers(const Stage *stage, Pen *pen);
void toolbox_draw_power_strip(const Stage *stage, Pen *pen);

/* The rows that the details would like in a sidebar of this width. */
int details_rows(const Stage *stage, int width);
void details_draw(const Stage *stage, Pen *pen);

/* The thing that is described, so that the help can open at its page. */
Topic details_topic(const Stage *stage);

/* The rows that a built tower needs in a sidebar of this width. */
int tower_panel_rows(int width);

void tower_panel_draw(const Stage *stage, Pen *pen, const Tower *tower);

enum { UNIT_PANEL_ROWS = 8 };

/* One row for the player's commander: its health and its ability. */
void unit_panel_draw_status(const Stage *stage, Pen pen);

/* The details of one unit. */
void unit_panel_draw(const Stage *stage, Pen *pen, const Unit *unit);

/* The legend asks for the same rows all through a wave, so the sidebar keeps
 * still. */
enum { LEGEND_ROWS = 7 };

void legend_draw(Pen *pen, const World *world);

/* What each sign beside an enemy's letter means, the most useful first. A
 * wide pen also has room for all the other marks of the board. */
void legend_write_signs(Pen *pen, bool with_all_marks);
