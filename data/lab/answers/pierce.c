#include "lab.h"

/* Whether a shot hurts the enemy that it touches. It remembers its
 * victims, so that it never hurts one twice. */
bool pierce(Shot *shot, int id)
{
    if (shot->victim_count >= shot->max_victims)
        return false;
    for (int i = 0; i < shot->victim_count; i++)
        if (shot->victims[i] == id)
            return false;
    shot->victims[shot->victim_count] = id;
    shot->victim_count++;
    return true;
}
