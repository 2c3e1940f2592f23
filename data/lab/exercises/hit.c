/* A shot and an enemy are both circles. You have the middle and the radius
 * of each. Return true if they overlap, or just touch.
 *
 *   a shot of radius 1 at (0, 0), and an enemy of radius 2:
 *   at (3, 0)       is a hit: they just touch
 *   at (2.5, 2.5)   is not
 *
 * When this works, shots do damage: far too much, until the next exercise.
 */
#include "lab.h"

bool hit(Point shot, double shot_radius, Point enemy, double enemy_radius)
{
    /* Write your code here. */
    return false;
}
