/* The tower that goes from one battle to the next. */
#include "content/siege/dealer.h"
#include "siege/journey.h"

static Tower *build(Session *run, int kind)
{
    for (int i = 0; i < BOARD_WIDTH * BOARD_HEIGHT; i++) {
        Command command = {COMMAND_BUILD, .value = kind,
                           .tile = {i % BOARD_WIDTH, i / BOARD_WIDTH}};
        if (command_check(&run->world, command) == ACCEPTED &&
            session_do(run, command) == ACCEPTED)
            return ARRAY_LAST(run->world.towers);
    }
    ck_abort_msg("there is no room");
}

static void sell(Session *run, const Tower *tower)
{
    ck_assert_int_eq(
        session_do(run, (Command){COMMAND_SELL, .tile = tower->tile}),
        ACCEPTED);
}

/* Wins, takes no card, and stops at the offer of veterans. */
static void win_with(Session *run, Tower *tower, int a, int b, int kills)
{
    tower->tiers[0] = a;
    tower->tiers[1] = b;
    tower->kills = kills;
    win(run);
    choose(run, "none");
    ck_assert_int_eq(pending(run)->what, OFFER_OF_VETERANS);
}

/* Takes the first veteran, and then goes on with no change to it. */
static void march(Session *run)
{
    EACH (Stop, stop, run->map->hand.siege.stops)
        if (stop->kind != STOP_BOSS)
            make_stop(stop, STOP_BATTLE);
    go_on(run);
}

static Session *with_veteran(void)
{
    Session *run = begin("1", 0);
    win_with(run, build(run, 0), 1, 3, 17);
    march(run);
    return run;
}

TEST(the_first_of_its_kind_has_its_kills_and_a_tier_for_each_battle)
{
    Session *run = with_veteran();
    Veteran first = run->map->hand.siege.veteran;
    ck_assert(*first.name);
    ck_assert_int_eq(build(run, 1)->kills, 0);
    int64_t gold = run->world.gold += 1000;
    Tower *tower = build(run, 0);
    ck_assert(tower->kills == 17 && !tower->tiers[0] && tower->tiers[1] == 1);
    ck_assert_int_eq(gold - run->world.gold, tower->def->cost);
    ck_assert_ptr_eq(tower->stats, &tower->def->stats[0][1]);
    ck_assert_int_eq(build(run, 0)->tiers[1], 0);
    win_with(run, veteran_tower(&run->world), 1, 3, 40);
    ck_assert_int_eq(offer_size(pending(run)), 2);
    ck_assert_int_eq(pending(run)->choices.items[0].coins, 0);
    ck_assert_int_eq(pending(run)->choices.items[1].coins,
                     siege_plan()->pension);
    ck_assert_str_ne(pending(run)->choices.items[1].veteran.name, first.name);
    march(run);
    ck_assert_str_eq(run->map->hand.siege.veteran.name, first.name);
    tower = build(run, 0);
    ck_assert(tower->kills == 40 && !tower->tiers[0] && tower->tiers[1] == 2);
    session_free(run);
}

TEST(it_can_be_moved_until_the_first_wave_and_is_lost_if_sold_after)
{
    Session *run = with_veteran();
    int64_t gold = run->world.gold;
    sell(run, build(run, 0));
    ck_assert_int_eq(run->world.gold, gold);
    Tower *tower = build(run, 0);
    ck_assert_int_eq(tower->kills, 17);
    session_do(run, (Command){.type = COMMAND_WAVE});
    sell(run, tower);
    tower = build(run, 0);
    ck_assert_int_eq(tower->kills, 0);
    win_with(run, tower, 0, 0, 2);
    ck_assert_int_eq(offer_size(pending(run)), 1);
    ck_assert_int_eq(pending(run)->choices.items->veteran.battles, 1);
    ck_assert_int_eq(pending(run)->choices.items->veteran.kills, 2);
    session_free(run);
}

TEST(one_that_was_not_built_waits_for_the_next_battle)
{
    Session *run = with_veteran();
    Veteran before = run->map->hand.siege.veteran;
    win_with(run, build(run, 1), 2, 0, 5);
    march(run);
    ck_assert_str_eq(run->map->hand.siege.veteran.name, before.name);
    ck_assert_int_eq(build(run, 0)->kills, 17);
    session_free(run);
}

TEST(training_stops_below_the_top_tier)
{
    Session *run = with_veteran();
    Veteran veteran = run->map->hand.siege.veteran;
    while (veteran_train(&veteran, run->map))
        continue;
    ck_assert(veteran.tiers[0] == 2 && veteran.tiers[1] == 2);
    session_free(run);
}
