/* The sidebar's list of the enemies on the road. It also explains the letters
 * and signs on the board. */
#pragma once

#include "render/pen.h"
#include "sim/world.h"

/* It asks for the same rows all through a wave, so the sidebar keeps still.
 */
enum { LEGEND_ROWS = 7 };

void legend_draw(Pen *pen, const World *world);

/* What each sign beside an enemy's letter means, the most useful first. A
 * wide pen also has room for all the other marks of the board. */
void legend_write_signs(Pen *pen, bool with_all_marks);
