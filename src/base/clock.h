/* Turns real time into ticks. Every tick is the same length, and time that is
 * left over waits in an accumulator. So the game runs the same even if the
 * program wakes unevenly. */
#pragma once

#include <stdint.h>
#include <time.h>

/* A pace counts quarters of normal speed. At 0 the clock stands still. */
enum { PACE_NORMAL = 4, PACE_MOST = 16 * PACE_NORMAL };

enum {
    SECOND = 1000000, /* times here are in microseconds */
    NEVER = -1,
    CLOCK_CATCH_UP_MAX = SECOND / 4,
    /* What a tick takes out of the accumulator. */
    CLOCK_TICK = SECOND * PACE_NORMAL,
};

/* The shorter of two waits, either of which may be NEVER. */
static inline int64_t sooner(int64_t a, int64_t b)
{
    return a == NEVER || (b != NEVER && b < a) ? b : a;
}

/* The time on one of the system's clocks, such as CLOCK_REALTIME. */
int64_t clock_read(clockid_t which);

/* The time, on a clock that never goes back. */
int64_t clock_now(void);

typedef struct {
    int64_t then; /* when it was last read */
    int64_t owed; /* the accumulator */
} Clock;

/* How many ticks to run now. `pace` is the pace since the last call. */
int clock_ticks_due(Clock *clock, int64_t now, int pace);

/* How long to sleep before asking again, or NEVER. */
int64_t clock_rest(const Clock *clock, int64_t now, int pace);
