/* An enemy has moved from one place to another. Return the arrow that
 * shows its direction best: '>', '<', '^' or 'v'.
 *
 * If it moved as far sideways as up or down, choose '>' or '<'. If it did
 * not move at all, any arrow will do.
 *
 *   from (2, 2) to (5, 3)     is '>'
 *   from (2, 2) to (2, 2.1)   is 'v', because y grows downward
 *
 * When this works, each enemy shows which way it is going.
 */
#include "lab.h"

char face(Point from, Point to)
{
    /* Write your code here. */
    return '?';
}
