#include "ui/graph.h"

/* It rounds up, so that the smallest value above 0 can still be seen. */
static int scaled(int64_t value, int64_t top, int size)
{
    return top > 0 ? (int)((MIN(value, top) * size + top - 1) / top) : 0;
}

void graph_draw(Pen *pen, const GraphBar *bars, int count, int64_t top,
                int rows)
{
    for (int row = rows - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int i = MAX(count - pen->box.width, 0); i < count; i++) {
            int eighths = scaled(bars[i].value, top, 8 * rows) - 8 * row;
            if (eighths == 0 && row == 0)
                pen_glyph(pen, INK_DIM, GLYPH_NO_BAR);
            else
                pen_put(pen, bars[i].ink,
                        look_column(pen->look, clamp(eighths, 0, 8)));
        }
    }
}

void graph_share(Pen *pen, int64_t part, int64_t whole)
{
    int width = pen->box.width;
    pen_meter(pen, INK_HINT, GLYPH_BAR, scaled(part, whole, width), width);
    pen_next_row(pen);
}
