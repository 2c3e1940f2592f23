#include "screens/inspect/loop_page.h"

#include "screens/play/facts.h"

/* A column for each pass, as high as the accumulator was before it drained,
 * and under it the ticks that ran. */
static void write_passes(const Gauges *gauges, Pen *pen, int rows)
{
    int first = MAX(PASSES_KEPT - pen->box.width, 0);
    for (int row = rows - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int i = first; i < PASSES_KEPT; i++) {
            const Pass *pass = &gauges->passes[i];
            int64_t held = pass->ticks ? CLOCK_TICK : pass->left;
            int eighths = (int)(held * rows * 8 / CLOCK_TICK) - row * 8;
            pen_put(pen, pass->ticks ? INK_GOLD : INK_HINT,
                    look_column(pen->look, clamp(eighths, 0, 8)));
        }
    }
    for (int i = first; i < PASSES_KEPT; i++) {
        int ticks = gauges->passes[i].ticks;
        pen_put(pen, INK_GOLD, L" 123456789+"[MIN(ticks, 10)]);
    }
    pen_next_row(pen);
}

void gauges_write_loop(Gauges *gauges, Pen *pen, bool running)
{
    enum { OTHER_ROWS = 6 };
    gauges->watched = true;
    int64_t held = gauges->passes[PASSES_KEPT - 1].left;
    facts_row(pen, "Accumulator", "%d%%", (int)(held * 100 / CLOCK_TICK));
    pen_meter(pen, INK_HINT, GLYPH_BAR,
              (int)(held * pen->box.width / CLOCK_TICK), pen->box.width);
    pen_next_row(pen);
    write_passes(gauges, pen, clamp(pen_rows_left(pen) - OTHER_ROWS, 2, 6));
    pen_rule(pen);
    /* A loop with nothing to do sleeps, and can't update its figures. */
    Tally tally = running ? gauges->per_second : (Tally){0};
    facts_row(pen, "Ticks a second", "%s", figure(tally.ticks).text);
    facts_row(pen, "Frames a second", "%s", figure(tally.frames).text);
    facts_row(pen, "Bytes a frame", "~%d", gauges->bytes);
    if (!running)
        pen_wrap(pen, INK_HINT, "Nothing moves, so the loop is asleep.");
}

void gauges_write_frame(const Gauges *gauges, Pen *pen)
{
    facts_row(pen, "Cells sent", "%d", gauges->cells);
    facts_row(pen, "Bytes", "~%d", gauges->bytes);
    facts_row(pen, "Bytes/second", "~%s",
              figure(gauges->per_second.bytes).text);
}
