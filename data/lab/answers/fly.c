#include "lab.h"

/* Moves a shot for one tick. Returns whether it has any reach left. */
bool fly(Shot *shot)
{
    double distance = fmin(shot->speed, shot->reach);
    shot->at.x += cos(shot->angle) * distance;
    shot->at.y -= sin(shot->angle) * distance; /* y grows downward */
    shot->reach -= distance;
    return shot->reach > 0;
}
