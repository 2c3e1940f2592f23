#include "session/safety.h"

#include "sim/tick.h"

/* The rules are deterministic, so a copy of the world shows exactly what the
 * next ticks will bring. */
int safety_ticks_allowed(const World *world, int ticks, int64_t silence)
{
    if (silence < SILENCE_THAT_GUARDS_THE_LAST_LIFE)
        return ticks;
    int fewest_lives =
        silence < SILENCE_THAT_GUARDS_A_LIFE ? 1 : world->lives;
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
    return safety_ticks_allowed(world, 1,
                                SILENCE_THAT_GUARDS_THE_LAST_LIFE) == 0;
}
