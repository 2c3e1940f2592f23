/* A quick sample of Siege's table. Ace's rows take minutes, and are left to
 * `./run measure siege`. */
#include "balance/campaign.h"
#include "siege/trials.h"

static Heat heat_of(BotKind bot, int runs)
{
    return (Heat){bot, bot, .first = 5000 + first_seed(), .count = runs};
}

TEST(a_beginner_wins_some_sieges_and_loses_in_many_places)
{
    Trials *greedy = trials_run(heat_of(BOT_GREEDY, 40), 1);
    ck_assert_int_ge(greedy->wins, 6);
    ck_assert_int_le(greedy->wins, 20);
    ck_assert_int_le(100 * tallies_most(&greedy->defeats)->sum,
                     40 * (greedy->runs - greedy->wins));
    free(greedy);
}

TEST(chance_wins_no_siege)
{
    Trials *chance = trials_run(heat_of(BOT_RANDOM, 20), 1);
    ck_assert_int_eq(chance->wins, 0);
    free(chance);
}

TEST(lazy_programs_lose_and_half_are_out_by_the_fourth_battle)
{
    int early = 0;
    for (int program = 0; program < LAZY_PROGRAMS; program++) {
        Trials *lazy = trials_run(
            trials_lazy_heat(program, 5000 + first_seed() + program, 1), 1);
        ck_assert_int_eq(lazy->wins, 0);
        early += trials_lost_by(lazy, 4);
        free(lazy);
    }
    ck_assert_int_ge(2 * early, LAZY_PROGRAMS);
}
