/* Draws the short effects of flashes.h. It uses dots and light if the
 * terminal can show them, and otherwise characters. */
#pragma once

#include "render/flashes.h"

/* Call the first before the pieces are drawn, and the second after. */
void effects_draw_under(const Flashes *flashes, const Board *board);
void effects_draw_over(const Flashes *flashes, const Board *board);
