#include "screens/inspect/loop_page.h"

#include "screens/play/facts.h"
#include "ui/graph.h"

/* A column for each pass, as high as the accumulator was before its ticks
 * ran. Under it is the number of those ticks. */
static void write_passes(const Gauges *gauges, Pen *pen, int rows)
{
    GraphBar bars[PASSES_KEPT];
    for (int i = 0; i < PASSES_KEPT; i++) {
        const Pass *pass = &gauges->passes[i];
        bars[i] = pass->ticks ? (GraphBar){CLOCK_TICK, INK_GOLD}
                              : (GraphBar){pass->left, INK_HINT};
    }
    graph_draw(pen, bars, PASSES_KEPT, CLOCK_TICK, rows);
    for (int i = MAX(PASSES_KEPT - pen->box.width, 0); i < PASSES_KEPT; i++) {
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
    graph_share(pen, held, CLOCK_TICK);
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
