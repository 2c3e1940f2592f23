/* The campaign's table of balance. The plans are those that `./run plans`
 * writes, and `./run measure` shows the figures behind a failure. */
#include "balance/campaign.h"
#include "balance/lists.h"
#include "balance/trials.h"
#include "bot/solver.h"
#include "content/cards/hand.h"
#include "sim/start.h"
#include "sim/tick.h"

enum { MAPS = 18, ACTS = 3, SEEDS = 5, MOST_MAPS = 12 };

static Map *dealt_map(int place, Deal deal)
{
    Problems problems = {0};
    Map *map = hand_deal(campaign_map(place), deal, &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    return map;
}

static Script stored_plan(const Map *map, const char *title)
{
    char *name = text_format("campaign/%s", strchr(map->id, ':') + 1);
    Script plan = game_plan(map, name, title);
    free(name);
    return plan;
}

static Findings replay(int place, int challenge, Difficulty difficulty,
                       const char *title, bool powers)
{
    Map *map = dealt_map(place, (Deal){.challenge = challenge});
    Script plan = stored_plan(map, title);
    Findings found = {0};
    measure_script(&found, map, difficulty, 1, &plan, powers);
    ARRAY_FREE(plan);
    map_free(map);
    return found;
}

static Findings replay_hard(int place)
{
    return replay(place, 0, HARD, "hard", true);
}

/* How many commands of a type a stored plan gives while a wave runs; with
 * COMMAND_TYPES, of any type. */
static int orders_in_waves(int place, const char *title, CommandType type)
{
    Map *map = campaign_map(place);
    Script plan = stored_plan(map, title);
    int count = 0;
    bool in_wave = false;
    EACH (const Command, command, plan) {
        in_wave &= command->type != COMMAND_RUN;
        count += in_wave && (type == COMMAND_TYPES || command->type == type);
        in_wave |= command->type == COMMAND_WAVE;
    }
    ARRAY_FREE(plan);
    map_free(map);
    return count;
}

static bool fires_within(World *world, int ticks)
{
    command_apply(world, (Command){.type = COMMAND_WAVE});
    while (ticks-- > 0) {
        sim_tick(world);
        EACH (const Event, event, world->events)
            if (event->type == EVENT_FIRE && event->tower)
                return true;
    }
    return false;
}

TEST_EACH(any_gun_built_where_the_cursor_starts_fires_within_5_seconds, MAPS)
{
    Map *map = campaign_map(_i + 1);
    for (int kind = 0; kind < map->towers.count; kind++) {
        const Stats *stats = &map->towers.items[kind].stats[0][0];
        World world;
        world_start(&world, map, NORMAL, (uint64_t)first_seed());
        Command build = {COMMAND_BUILD, .value = kind};
        ck_assert(sites_suggest_first(&world, &build.tile));
        bool is_built = command_apply(&world, build) == ACCEPTED;
        ck_assert(is_built || kind > 0);
        if (is_built && stats->gun.cooldown && !stats->soldiers.count &&
            !stats->uses)
            ck_assert_msg(fires_within(&world, 5 * TICKS_PER_SECOND),
                          "%s on %s", map->towers.items[kind].name, map->id);
        world_free(&world);
    }
    map_free(map);
}

TEST(no_lone_tower_wins_after_the_first_map)
{
    for (int place = 2; place <= MAPS; place++) {
        Map *map = campaign_map(place);
        const char *lone = lone_tower_that_wins(map, (uint64_t)first_seed());
        ck_assert_msg(!lone, "one %s wins %s", lone, map->id);
        map_free(map);
    }
}

/* It builds anywhere, or buys only one kind of tower. */
TEST(a_careless_player_loses_the_third_map)
{
    ck_assert_int_eq(
        game_wins("campaign:3", NORMAL, BOT_RANDOM, first_seed(), SEEDS), 0);
    Map *map = campaign_map(3);
    char name[NAME_SIZE];
    for (int i = 0; i < LIST_COUNT; i++)
        ck_assert_msg(
            strchr(LISTS[i].towers, '+') ||
                !list_play(&LISTS[i], map, (uint64_t)first_seed()).wins,
            "%s wins", list_name(&LISTS[i], name));
    map_free(map);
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

TEST_EACH(
    each_difficulty_and_challenge_is_won_and_normal_with_no_order_in_a_wave,
    MAPS)
{
    ck_assert_int_eq(orders_in_waves(_i + 1, "normal", COMMAND_TYPES), 0);
    ck_assert(replay(_i + 1, 0, EASY, "easy", true).wins);
    ck_assert(replay(_i + 1, 0, NORMAL, "normal", false).wins);
    ck_assert(replay_hard(_i + 1).wins);
    ck_assert(replay(_i + 1, 1, NORMAL, "challenge-1", true).wins);
    ck_assert(replay(_i + 1, 2, NORMAL, "challenge-2", true).wins);
}

TEST_EACH(each_commander_can_win_every_map_on_normal, COMMANDER_COUNT)
{
    for (int place = 1; place <= MAPS; place++) {
        Map *map = dealt_map(place, (Deal){.commander = COMMANDERS[_i]});
        Plan plan = solve(&(Puzzle){map, NORMAL, (uint64_t)first_seed(),
                                    .effort = SOLVER_EFFORT / 10});
        ck_assert_msg(plan.outcome == WON, "the %s loses %s", COMMANDERS[_i],
                      map->id);
        ARRAY_FREE(plan.script);
        map_free(map);
    }
}

/* parked.h says how the parked game is made. */
TEST(the_plans_for_hard_lose_more_lives_with_their_commander_parked)
{
    int worse = 0;
    for (int place = 2; place <= MAPS; place++) {
        ck_assert_int_eq(orders_in_waves(place, "parked", COMMAND_MARCH), 0);
        worse += replay(place, 0, HARD, "parked", true).lives <
                 replay_hard(place).lives;
    }
    ck_assert_int_ge(worse, MOST_MAPS);
}

TEST_EACH(the_best_game_with_no_march_in_a_wave_loses_on_hard, 4)
{
    static const int PLACES[] = {2, 7, 14, 17};
    ck_assert_int_eq(orders_in_waves(PLACES[_i], "unmoved", COMMAND_MARCH),
                     0);
    ck_assert(!replay(PLACES[_i], 0, HARD, "unmoved", true).wins);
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
