/* The game loop's own figures: the loop records them, and the inspector shows
 * them. */
#pragma once

#include "base/clock.h"

#include <stdbool.h>

enum { PASSES_KEPT = 40 };

/* One time round the loop. */
typedef struct {
    int ticks;    /* that were due */
    int64_t left; /* in the accumulator after them */
} Pass;

typedef struct {
    int64_t ticks, frames, bytes;
} Tally;

/* It is all zeroes before the loop begins. */
typedef struct {
    Pass passes[PASSES_KEPT]; /* the newest last */
    int64_t since;            /* when `counting` began */
    Tally counting, per_second;
    int64_t drawn;    /* when the last frame was */
    int cells, bytes; /* that it sent */
    bool watched;     /* the last frame showed the accumulator */
} Gauges;

void gauges_note_pass(Gauges *gauges, const Clock *clock, int ticks);
void gauges_note_frame(Gauges *gauges, int64_t now, int cells, int bytes);
