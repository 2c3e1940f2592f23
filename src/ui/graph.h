/* Numbers drawn as bars. */
#pragma once

#include "render/pen.h"

typedef struct {
    int64_t value;
    Ink ink;
} GraphBar;

/* Upright bars, one cell wide, on `rows` rows. A value of `top` or more fills
 * them all. If the pen is too narrow, the first bars are left out. */
void graph_draw(Pen *pen, const GraphBar *bars, int count, int64_t top,
                int rows);

/* One row, filled as far as `part` is of `whole`. */
void graph_share(Pen *pen, int64_t part, int64_t whole);
