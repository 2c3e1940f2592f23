#include "lab.h"

/* The angle that points from one place to another. */
double aim(Point from, Point to)
{
    double right = to.x - from.x;
    double up = from.y - to.y; /* y grows downward, so up is the other way */
    return atan2(up, right);
}
