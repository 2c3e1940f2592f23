/* This is the heart of the game loop. The game must run at the same speed
 * on a fast computer and a slow one. So it moves in ticks, and each tick
 * stands for exactly `step` seconds.
 *
 * `passed` seconds have gone by since the last call, and `saved` seconds
 * were left over then. Call tick() once for each whole step in all that
 * time. Return the time that is left over now.
 *
 *   saved 0.1, passed 0.5, step 0.25   calls tick() 2 times, returns 0.1
 *   saved 0, passed 0.1, step 0.25     calls it 0 times, returns 0.1
 *
 * When this works, the clock in your game runs.
 */
#include "lab.h"

double run_ticks(double saved, double passed, double step)
{
    /* Write your code here. */
    return 0;
}
