#include "lab.h"

/* Spreads `count` angles evenly on both sides of `middle`. */
void fan(double middle, int gap_degrees, int count, double angles[])
{
    double gap = gap_degrees * PI / 180;
    double first = middle - gap * (count - 1) / 2;
    for (int i = 0; i < count; i++)
        angles[i] = first + gap * i;
}
