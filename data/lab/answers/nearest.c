#include "lab.h"

/* The index of the nearest enemy that is at most `range` away, or -1. Of
 * two that are equally near, the first. */
int nearest(Point tower, double range, const Point enemies[], int count)
{
    int best = -1;
    double best_distance = 0;
    for (int i = 0; i < count; i++) {
        double dx = enemies[i].x - tower.x;
        double dy = enemies[i].y - tower.y;
        double distance = sqrt(dx * dx + dy * dy);
        if (distance <= range && (best == -1 || distance < best_distance)) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}
