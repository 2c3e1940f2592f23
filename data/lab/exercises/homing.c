/* A missile flies at `angle`, and its target is at the angle `wanted`. In
 * one tick it can turn by `max_turn` at most, to either side. Return its
 * new angle. It must turn the shorter way round.
 *
 * Angles that differ by a whole circle, 2 * PI, point the same way. You
 * may be given any of them, and you may return any of them.
 *
 *   with max_turn 0.2:
 *   angle 1, wanted 2     gives 1.2
 *   angle 1, wanted 0.9   gives 0.9
 *   angle 3, wanted -3    gives 3.2, since -3 points the same way as 3.28
 *
 * When this works, missiles chase their targets.
 */
#include "lab.h"

double steer(double angle, double wanted, double max_turn)
{
    /* Write your code here. */
    return angle;
}
