/* The game loop's gauges, as the inspector shows them. */
#pragma once

#include "render/pen.h"
#include "ui/gauges.h"

/* The accumulator, now and lately, and the rates. Sets `watched`. */
void gauges_write_loop(Gauges *gauges, Pen *pen, bool running);

/* What the last frame sent to the terminal. */
void gauges_write_frame(const Gauges *gauges, Pen *pen);
