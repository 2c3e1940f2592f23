#include "session/safety.h"

#include "sim/mode.h"
#include "sim/tick.h"

/* The silence after which the game pauses before it takes such a life. */
enum { FOR_ANY_LIFE = 10 * SECOND, FOR_LAST_LIFE = 2 * SECOND };

int64_t safety_round_down(int64_t silence)
{
    return silence >= FOR_ANY_LIFE    ? FOR_ANY_LIFE
           : silence >= FOR_LAST_LIFE ? FOR_LAST_LIFE
                                      : 0;
}

/* The rules are deterministic, so a copy of the world shows exactly what the
 * next ticks will bring. */
int safety_ticks_allowed(const World *world, int ticks, int64_t silence)
{
    if (silence < FOR_LAST_LIFE || !map_mode(world->map)->has_safety_pause)
        return ticks;
    int fewest_lives = silence < FOR_ANY_LIFE ? 1 : world->lives;
    World ahead = {0};
    world_copy(&ahead, world);
    int allowed = 0;
    for (; allowed < ticks; allowed++) {
        sim_tick(&ahead);
        if (ahead.lives < fewest_lives)
            break;
    }
    world_free(&ahead);
    return allowed;
}

bool safety_last_life_is_at_stake(const World *world)
{
    return safety_ticks_allowed(world, 1, FOR_LAST_LIFE) == 0;
}
