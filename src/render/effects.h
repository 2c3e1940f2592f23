/* How flashes are drawn: in dots and light where the look has them, and
 * otherwise in glyphs. */
#pragma once

#include "render/flashes.h"

/* Those that go under the pieces; those that go over them. */
void effects_draw_under(const Flashes *flashes, const Board *board);
void effects_draw_over(const Flashes *flashes, const Board *board);
