#include "lab.h"

/* Moves an enemy along the road. At the end, enemy->next is `count`. */
void walk(Enemy *enemy, const Point road[], int count, double distance)
{
    while (enemy->next < count) {
        Point waypoint = road[enemy->next];
        double dx = waypoint.x - enemy->at.x;
        double dy = waypoint.y - enemy->at.y;
        double gap = sqrt(dx * dx + dy * dy);
        if (distance < gap) {
            enemy->at.x += dx / gap * distance;
            enemy->at.y += dy / gap * distance;
            return;
        }
        /* It arrives, and walks on with the distance that is left. */
        enemy->at = waypoint;
        enemy->next++;
        distance -= gap;
    }
}
