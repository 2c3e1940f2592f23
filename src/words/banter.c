#include "words/banter.h"

#include "content/prose.h"
#include "sim/defence/versus.h"

Banter banter_due(const World *world, int side, int *said)
{
    int full = world_starting_lives(world), lives = world->lives_of[side];
    const bool is_true[BANTERS] = {
        [BANTER_HELLO] = true,
        [BANTER_SCORES] = world->lives_of[1 - side] < full,
        [BANTER_IS_HURT] = lives < full,
        [BANTER_IS_LOSING] = 3 * lives <= full,
        [BANTER_WINS] = outcome_for(world, side) == WON,
        [BANTER_LOSES] = outcome_for(world, side) == LOST};
    Banter due = BANTERS;
    for (Banter banter = 0; banter < BANTERS; banter++) {
        if (is_true[banter] && !has_bit(*said, (int)banter))
            due = banter;
        *said |= is_true[banter] << banter;
    }
    return due;
}

const char *banter_line(const char *bot, Banter banter)
{
    return prose_text(phrase("banter.%s.[%d]", bot, (int)banter));
}
