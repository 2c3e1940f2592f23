/* Frost has hit an enemy. Cut enemy->speed to `percent` percent of what it
 * is, and set enemy->slow_ticks to `ticks`. The game counts that down, and
 * gives the speed back at 0.
 *
 * An enemy that is slowed already gets no slower, or a few towers would
 * stop it for ever. It keeps the longer of the two times.
 *
 *   percent 25 and ticks 60, on an enemy with speed 2:
 *   slow_ticks 0    becomes speed 0.5, slow_ticks 60
 *   slow_ticks 10   stays at speed 2, with slow_ticks 60
 *   slow_ticks 90   stays at speed 2, with slow_ticks 90
 *
 * When this works, enemies turn blue and crawl past a Frost tower.
 */
#include "lab.h"

void slow(Enemy *enemy, int percent, int ticks)
{
    /* Write your code here. */
}
