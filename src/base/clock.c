#include "base/clock.h"

#include "base/geometry.h"
#include "base/number.h"

int64_t clock_read(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int64_t clock_now(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

int clock_ticks_due(Clock *clock, int64_t now, int pace)
{
    /* Catching up on a long stall would make a longer one, and so on. */
    int64_t passed = MIN(now - clock->then, CLOCK_CATCH_UP_MAX);
    clock->then = now;
    clock->owed += passed * TICKS_PER_SECOND * pace;
    int due = (int)(clock->owed / CLOCK_TICK);
    clock->owed %= CLOCK_TICK;
    return due;
}

int64_t clock_rest(const Clock *clock, int64_t now, int pace)
{
    if (pace == 0)
        return NEVER;
    /* Faster speeds run more ticks a frame, and no more frames. */
    int64_t ticks = MAX(pace / PACE_NORMAL, 1);
    int64_t rate = TICKS_PER_SECOND * pace;
    int64_t rest = (ticks * CLOCK_TICK - clock->owed + rate - 1) / rate;
    return MAX(clock->then + rest - now, 0);
}
