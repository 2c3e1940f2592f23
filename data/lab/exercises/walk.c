/* An enemy can't see the road. It has a list of `count` points, the
 * waypoints, and walks straight to road[enemy->next].
 *
 * Move enemy->at by `distance` tiles. When it gets to the waypoint, add 1
 * to enemy->next, and use the rest of the distance to walk on. At the last
 * waypoint it stops, and enemy->next is then `count`.
 *
 *   at (0, 0), with the waypoints (4, 0) and (4, 9) ahead:
 *   distance 3   ends at (3, 0)
 *   distance 4   ends at (4, 0), and next has gone up by 1
 *   distance 6   ends at (4, 2), and next has gone up by 1
 *
 * A road can also be diagonal. This is harder than the next few, so take
 * it in two parts: a step that reaches no waypoint passes the first two
 * checks. When it all works, the enemies march.
 */
#include "lab.h"

void walk(Enemy *enemy, const Point road[], int count, double distance)
{
    /* Write your code here. */
}
