/* How flashes are drawn: in dots and light where the look has them, and
 * otherwise in glyphs. */
#pragma once

#include "render/flashes.h"

/* Call the first before the pieces are drawn, and the second after. */
void effects_draw_under(const Flashes *flashes, const Board *board);
void effects_draw_over(const Flashes *flashes, const Board *board);
