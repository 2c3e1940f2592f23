/* Move a shot for one tick: shot->speed tiles in the direction of
 * shot->angle. An angle of 0 is right, and PI / 2 is up.
 *
 * shot->reach is how much further it can fly. Never move it further than
 * that, and take what it has flown off the reach. Return true if it has
 * some reach left, and false if it has none.
 *
 *   at (5, 5), angle PI / 2, speed 2:
 *   reach 7   moves to (5, 3), has reach 5, and returns true
 *   reach 1   moves to (5, 4), has reach 0, and returns false
 *
 * When this works, shots fly, but they pass through the enemies.
 */
#include "lab.h"

bool fly(Shot *shot)
{
    /* Write your code here. */
    return false;
}
