#include "lab.h"

/* Runs one tick for each whole step of time. Returns the time left over,
 * which comes back as `saved` in the next call. */
double run_ticks(double saved, double passed, double step)
{
    double time = saved + passed;
    while (time >= step) {
        tick();
        time -= step;
    }
    return time;
}
