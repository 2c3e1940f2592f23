#include "lab.h"

/* Whether a tower fires in this tick. It is called once in every tick. */
bool should_fire(Tower *tower)
{
    if (tower->wait > 0)
        tower->wait--;
    if (tower->wait > 0 || !tower->has_target)
        return false;
    tower->wait = tower->cooldown;
    return true;
}
