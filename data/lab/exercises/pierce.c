/* A dart flies through an enemy and on to the next. It touches each one
 * for several ticks, but must hurt it only once.
 *
 * The shot is touching the enemy with this `id`. Return true if it hurts
 * that enemy now. It does not if it has hurt it before, or if it has
 * already hurt shot->max_victims enemies.
 *
 * The ids of those it has hurt are the first shot->victim_count numbers in
 * shot->victims[]. Add each new victim there.
 *
 *   max_victims 2, and it touches 7, 7, 4, 7, 9
 *   gives true, false, true, false, false
 *
 * When this works, the game is fair, and you can lose it.
 */
#include "lab.h"

bool pierce(Shot *shot, int id)
{
    /* Write your code here. */
    return true;
}
