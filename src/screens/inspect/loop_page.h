/* The game loop's gauges, as the inspector shows them. */
#pragma once

#include "render/pen.h"
#include "ui/gauges.h"

/* Writes the accumulator, its recent history and the rates. It sets
 * `watched`, so that the loop wakes often enough to show them change. */
void gauges_write_loop(Gauges *gauges, Pen *pen, bool running);

/* What the last frame sent to the terminal. */
void gauges_write_frame(const Gauges *gauges, Pen *pen);
