#include "ui/gauges.h"

#include <string.h>

static int64_t rate(int64_t count, int64_t time)
{
    return (count * SECOND + time / 2) / time;
}

void gauges_note_pass(Gauges *gauges, const Clock *clock, int ticks)
{
    memmove(gauges->passes, gauges->passes + 1,
            (PASSES_KEPT - 1) * sizeof(Pass));
    gauges->passes[PASSES_KEPT - 1] = (Pass){ticks, clock->owed};
    Tally *tally = &gauges->counting;
    tally->ticks += ticks;
    int64_t time = clock->then - gauges->since;
    if (time < SECOND)
        return;
    gauges->per_second =
        (Tally){rate(tally->ticks, time), rate(tally->frames, time),
                rate(tally->bytes, time)};
    *tally = (Tally){0};
    gauges->since = clock->then;
}

void gauges_note_frame(Gauges *gauges, int64_t now, int cells, int bytes)
{
    gauges->drawn = now;
    gauges->cells = cells;
    gauges->bytes = bytes;
    gauges->counting.frames++;
    gauges->counting.bytes += bytes;
}
