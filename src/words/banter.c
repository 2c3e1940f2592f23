#include "words/banter.h"

#include "base/text.h"
#include "sim/defence/versus.h"

static const struct {
    const char *bot, *lines[BANTERS];
} BOTS[] = {
    {"idle",
     {"Go ahead. I'll just watch.", "Did I do that?",
      "Oh, they come in here too?", "I really should build something.",
      "I won? I was asleep.", "Worth it, for the rest."}},
    {"random",
     {"I have a plan! No, it's gone.", "I meant to do that.",
      "I meant to do that too.", "Perhaps a tower in the corner?",
      "Don't ask me how.", "Next time I'll try the other corner."}},
    {"greedy",
     {"Is that your gold? It looks lonely.", "One of your lives. Mine now.",
      "Hey! I paid for that life.", "Wait. Let's discuss a price.",
      "A pleasure doing business.", "I want a refund."}},
    {"ace",
     {"Good luck. I have counted, and you'll need it.",
      "There. I thought that part looked thin.",
      "Interesting. I'll allow that once.", "Let me check my sums.",
      "As counted. Again?", "Well played. I shall think about this."}},
};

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
    for (int i = 0; i < LENGTH(BOTS); i++)
        if (text_same(BOTS[i].bot, bot))
            return BOTS[i].lines[banter];
    return NULL;
}
