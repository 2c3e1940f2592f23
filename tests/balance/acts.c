/* The campaign's table of balance. The plans are those that `./run plans`
 * writes, and `./run measure` shows the figures behind a failure. */
#include "balance/campaign.h"
#include "balance/lists.h"
#include "balance/trials.h"
#include "content/cards/hand.h"

enum { MAPS = 18, ACTS = 3, SEEDS = 5, MOST_MAPS = 12 };

static Findings replay(int place, int challenge, Difficulty difficulty,
                       const char *title, bool powers)
{
    Problems problems = {0};
    Map *map = hand_deal(campaign_map(place), (Deal){.challenge = challenge},
                         &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    char *name = text_format("campaign/%s", strchr(map->id, ':') + 1);
    Script plan = game_plan(map, name, title);
    Findings found = {0};
    measure_script(&found, map, difficulty, 1, &plan, powers);
    ARRAY_FREE(plan);
    free(name);
    map_free(map);
    return found;
}

static Findings replay_hard(int place)
{
    return replay(place, 0, HARD, "hard", true);
}

TEST(no_list_wins_more_than_four_of_the_last_fifteen_maps)
{
    int wins[LIST_COUNT] = {0};
    char name[NAME_SIZE];
    for (int place = MAPS - 14; place <= MAPS; place++) {
        Map *map = campaign_map(place);
        for (int i = 0; i < LIST_COUNT; i++)
            wins[i] += list_play(&LISTS[i], map, (uint64_t)first_seed()).wins;
        map_free(map);
    }
    for (int i = 0; i < LIST_COUNT; i++)
        ck_assert_msg(wins[i] <= 4, "%s wins %d", list_name(&LISTS[i], name),
                      wins[i]);
}

TEST(greedy_finds_each_difficulty_and_act_harder_than_the_last)
{
    static const int LEAST[DIFFICULTIES] = {90, 35, 0};
    static const int MOST[DIFFICULTIES] = {100, 65, 15};
    int wins[DIFFICULTIES] = {0};
    int by_act[ACTS] = {0};
    for (int place = 1; place <= MAPS; place++) {
        Map *map = campaign_map(place);
        for (int level = 0; level < DIFFICULTIES; level++) {
            Findings found = {0};
            for (int i = 0; i < SEEDS; i++)
                measure_bot(&found, map, (Difficulty)level,
                            (uint64_t)first_seed() + (uint64_t)i, BOT_GREEDY);
            wins[level] += found.wins;
            by_act[(place - 1) * ACTS / MAPS] += found.wins;
        }
        map_free(map);
    }
    for (int level = 0; level < DIFFICULTIES; level++)
        ck_assert_msg(100 * wins[level] >= LEAST[level] * MAPS * SEEDS &&
                          100 * wins[level] <= MOST[level] * MAPS * SEEDS,
                      "%d wins of %d on %s", wins[level], MAPS * SEEDS,
                      DIFFICULTY_NAMES[level]);
    for (int act = 1; act < ACTS; act++)
        ck_assert_int_lt(by_act[act], by_act[act - 1]);
}

TEST_EACH(each_difficulty_and_challenge_is_won_and_normal_without_powers,
          MAPS)
{
    ck_assert(replay(_i + 1, 0, EASY, "easy", true).wins);
    ck_assert(replay(_i + 1, 0, NORMAL, "normal", false).wins);
    ck_assert(replay_hard(_i + 1).wins);
    ck_assert(replay(_i + 1, 1, NORMAL, "challenge-1", true).wins);
    ck_assert(replay(_i + 1, 2, NORMAL, "challenge-2", true).wins);
}

TEST(the_best_game_that_keeps_to_one_block_mostly_loses)
{
    int losses = 0;
    for (int place = 1; place <= MAPS; place++) {
        Findings found = replay(place, 0, HARD, "block", true);
        /* It may end with none: razed, or sold when the road moved. */
        ck_assert(found.clumped == WHOLE || found.clumped == 0);
        losses += !found.wins;
    }
    ck_assert_int_ge(losses, MOST_MAPS);
}

TEST(the_plans_for_hard_use_the_whole_board)
{
    int shares[MAPS];
    for (int i = 0; i < MAPS; i++)
        shares[i] = replay_hard(i + 1).clumped;
    ck_assert_int_le(measure_median(shares, MAPS), 600);
}

TEST(the_plans_for_hard_need_their_powers)
{
    int worse = 0;
    for (int place = 1; place <= MAPS; place++)
        worse += replay(place, 0, HARD, "hard", false).lives <
                 replay_hard(place).lives;
    ck_assert_int_ge(worse, MOST_MAPS);
}

TEST(the_plans_for_hard_lean_on_no_tower_and_need_each)
{
    Map *standard = game_map("classic");
    Findings all = {0};
    bool shines[TOOLBOX_SIZE] = {false};
    for (int place = 1; place <= MAPS; place++) {
        Map *map = campaign_map(place);
        Findings found = replay_hard(place);
        for (int kind = 0; kind < map->towers.count; kind++) {
            int known =
                map_find_tower(standard, map->towers.items[kind].name);
            known = known < 0 ? TOOLBOX_SIZE - 1 : known;
            all.dealt[known] += found.dealt[kind];
            shines[known] |=
                found.dealt[kind] && findings_place(&found, kind) < 3;
        }
        map_free(map);
    }
    for (int kind = 0; kind < standard->towers.count; kind++) {
        const TowerDef *def = &standard->towers.items[kind];
        ck_assert_msg(findings_share(&all, kind) <= 250, "%s does %d in 1000",
                      def->name, findings_share(&all, kind));
        ck_assert_msg(shines[kind] || def->stats[0][0].gun.shot.damage <= 0,
                      "%s is never among the top three", def->name);
    }
    map_free(standard);
}
