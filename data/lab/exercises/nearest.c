/* A tower has to choose a target. enemies[] has the places of `count`
 * enemies.
 *
 * Return the index of the nearest enemy that is at most `range` away, or
 * -1. If two are equally near, return the first of them.
 *
 *   tower (0, 0), enemies (4, 0), (0, 2) and (3, 3):
 *   range 5   gives 1, because (0, 2) is nearest
 *   range 1   gives -1, because all are too far away
 *
 * When this works, a tower shows its gun when an enemy comes near.
 */
#include "lab.h"

int nearest(Point tower, double range, const Point enemies[], int count)
{
    /* Write your code here. */
    return -1;
}
