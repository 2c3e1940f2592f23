#include "lab.h"

/* Slows an enemy. A second hit can make that last longer, but no worse. */
void slow(Enemy *enemy, int percent, int ticks)
{
    if (enemy->slow_ticks == 0)
        enemy->speed = enemy->speed * percent / 100;
    if (ticks > enemy->slow_ticks)
        enemy->slow_ticks = ticks;
}
