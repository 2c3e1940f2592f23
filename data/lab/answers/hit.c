#include "lab.h"

/* Whether two circles overlap or touch. */
bool hit(Point shot, double shot_radius, Point enemy, double enemy_radius)
{
    double dx = enemy.x - shot.x;
    double dy = enemy.y - shot.y;
    return sqrt(dx * dx + dy * dy) <= shot_radius + enemy_radius;
}
