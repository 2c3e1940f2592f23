/* The game calls this once in every tick, for each tower. Return true if
 * the tower fires in this tick.
 *
 * It fires only if tower->has_target is true. After a shot it must wait:
 * the next comes tower->cooldown ticks later, at the earliest. The wait
 * goes on when there is no target. Keep count in tower->wait, which is 0
 * in a new tower.
 *
 *   cooldown 3, always a target      fires in ticks 1, 4, 7, 10
 *   cooldown 3, target from tick 5   fires in ticks 5, 8, 11
 *
 * When this works, the towers fire, but their shots don't fly yet.
 */
#include "lab.h"

bool should_fire(Tower *tower)
{
    /* Write your code here. */
    return false;
}
