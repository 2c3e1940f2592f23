/* Versus between two people: waiting for a player, and the ladder. */
#include "store/ladder.h"
#include "together/players.h"

TEST(versus_has_no_pause_and_waits_a_minute_in_all_for_a_player)
{
    begin("versus:1");
    start_wave();
    set_paused(ANN, true);
    ck_assert(time_passes_for(BOB));
    leave(BOB);
    pass(40);
    ck_assert(!time_passes_for(ANN));
    come_back(BOB);
    ck_assert(time_passes_for(ANN));
    leave(BOB);
    pass(18);
    ck_assert_int_eq(world_of(ANN)->outcome, OPEN);
    pass(5);
    ck_assert_int_eq(world_of(ANN)->outcome, WON);
}

TEST(when_both_have_left_a_match_the_first_back_does_not_win_by_waiting)
{
    begin("versus:1");
    start_wave();
    leave(BOB);
    leave(ANN);
    come_back(ANN);
    pass(2 * FORFEIT_SECONDS);
    ck_assert_int_eq(world_of(ANN)->outcome, OPEN);
    come_back(BOB);
    ck_assert(time_passes_for(ANN));
}

TEST(a_duel_goes_on_only_when_the_returning_player_can_see_it)
{
    begin("versus:1");
    start_wave();
    leave(BOB);
    pass(1);
    int64_t tick = world_of(ANN)->tick;
    join(BOB);
    pass(10);
    ck_assert_int_eq(world_of(ANN)->tick, tick);
    ck_assert_int_ge(table_roster(tables[ANN])->seats[1].waited, 10);
    tables[BOB]->is_away = false;
    ck_assert(time_passes_for(ANN));
}

TEST(the_ladder_counts_a_match_once_by_elo)
{
    Store store = store_open(seat_dir(), NULL);
    for (int twice = 0; twice < 2; twice++)
        ck_assert(ladder_add(&store, "one", "zed", "ann", 1, &problems));
    ck_assert(ladder_add(&store, "two", "Ann", "zed", 0, &problems));
    Ladder ladder = ladder_load(&store);
    ck_assert_int_eq(ladder.count, 2);
    ck_assert_str_eq(ladder.items[0].player, "zed");
    ck_assert_double_eq_tol(ladder.items[0].rating, 1014.53, 0.01);
    ck_assert_double_eq_tol(ladder.items[1].rating, 985.47, 0.01);
    ck_assert(ladder.items[1].lost == 1 && ladder.items[1].drawn == 1);
    ARRAY_FREE(ladder);
    store_close(&store);
}
