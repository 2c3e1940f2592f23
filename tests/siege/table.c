/* The rows of Siege's table that take seconds. Ace's take minutes, and are
 * left to `./run measure siege`. */
#include "balance/campaign.h"
#include "siege/trials.h"

static int wins_in_100(BotKind bot)
{
    Trials *trials = trials_run(
        (Heat){bot, bot, .first = 5000 + first_seed(), .count = 100}, 1);
    int wins = trials->wins;
    free(trials);
    return wins;
}

TEST(a_beginner_wins_some_sieges_and_chance_next_to_none)
{
    int greedy = wins_in_100(BOT_GREEDY);
    ck_assert_int_ge(greedy, 15);
    ck_assert_int_le(greedy, 50);
    ck_assert_int_le(wins_in_100(BOT_RANDOM), 3);
}
