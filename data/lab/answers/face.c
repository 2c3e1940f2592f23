#include "lab.h"

/* The arrow that is closest to the direction of a move. */
char face(Point from, Point to)
{
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    if (fabs(dx) >= fabs(dy))
        return dx > 0 ? '>' : '<';
    return dy > 0 ? 'v' : '^'; /* y grows downward */
}
