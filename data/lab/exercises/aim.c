/* Return the angle that points from one place to another, in radians. 0 is
 * right and PI / 2 is up. Remember that y grows downward.
 *
 * The function atan2(up, right) gives the angle of an arrow that goes so
 * far up and so far right. Either number may be negative.
 *
 *   from (2, 2) to (5, 2)   is 0
 *   from (2, 2) to (2, 0)   is PI / 2, or 1.571
 *   from (2, 2) to (3, 3)   is -PI / 4, or -0.785
 *
 * When this works, the guns follow the enemies.
 */
#include "lab.h"

double aim(Point from, Point to)
{
    /* Write your code here. */
    return 0;
}
