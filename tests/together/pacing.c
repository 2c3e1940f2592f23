/* When time passes at a table: waves, speeds, pauses and the keeper. */
#include "together/players.h"

TEST(a_wave_comes_when_all_are_ready_or_after_a_minute)
{
    begin("classic");
    give(ANN, "wave");
    pass(READY_SECONDS - 2);
    ck_assert_int_eq(world_of(BOB)->wave, 0);
    pass(3);
    ck_assert_int_eq(world_of(BOB)->wave, 1);
    start_wave();
    ck_assert_int_eq(world_of(BOB)->wave, 2);
}

TEST(a_game_that_waits_asks_to_be_woken_by_nothing)
{
    begin("classic");
    give(ANN, "build dart 9 6");
    pass(2);
    ck_assert_int_eq(heartbeat_run(tables[ANN], now), NEVER);
    ck_assert_int_eq(heartbeat_run(tables[BOB], now), NEVER);
}

TEST(the_speed_is_the_slowest_asked_for)
{
    begin("classic");
    start_wave();
    table_ask_pace(tables[ANN], 4 * PACE_NORMAL);
    ck_assert_int_eq(lockstep_pace(&tables[ANN]->copy), PACE_NORMAL);
    table_ask_pace(tables[BOB], 2 * PACE_NORMAL);
    ck_assert_int_eq(lockstep_pace(&tables[BOB]->copy), 2 * PACE_NORMAL);
    table_ask_pace(tables[BOB], 1);
    ck_assert_int_eq(lockstep_pace(&tables[BOB]->copy), PACE_NORMAL);
}

TEST(no_pause_is_held_for_ever_or_renewed_at_once)
{
    begin("classic");
    start_wave();
    set_paused(BOB, true);
    pass(PAUSE_SECONDS - 2);
    ck_assert(!time_passes_for(ANN));
    pass(2);
    ck_assert(time_passes_for(ANN));
    set_paused(BOB, true);
    ck_assert(time_passes_for(ANN));
    set_paused(ANN, true);
    ck_assert(!time_passes_for(BOB));
    set_paused(BOB, false);
    ck_assert(time_passes_for(ANN));
}

TEST_EACH(ending_your_own_pause_does_not_let_you_pause_again_at_once, 2)
{
    begin("classic");
    start_wave();
    set_paused(BOB, true);
    if (_i == 0) {
        set_paused(BOB, false);
    } else {
        leave(BOB);
        join(BOB);
    }
    set_paused(BOB, true);
    ck_assert(has_news(BOB, TABLE_PAUSE_REFUSED, &(TableNews){0}));
    ck_assert(time_passes_for(ANN));
}

static void fall_silent(int player, int seconds)
{
    tables[player]->silence = (int64_t)seconds * SECOND;
}

TEST(co_op_pauses_before_a_life_goes_only_if_all_are_silent)
{
    begin("classic");
    int lives = world_of(ANN)->lives;
    fall_silent(ANN, 60);
    fall_silent(BOB, 9);
    start_wave();
    while (world_of(ANN)->lives == lives)
        pass(0.01);
    lives = world_of(ANN)->lives;
    fall_silent(BOB, 10);
    pass(60);
    int64_t changes = tables[ANN]->changes;
    pass(10 * PAUSE_SECONDS);
    ck_assert(table_roster(tables[BOB])->is_safety_paused);
    ck_assert_int_eq(tables[ANN]->changes, changes);
    ck_assert_int_eq(world_of(BOB)->lives, lives);
    table_end_safety_pause(tables[BOB]);
    pass(0.2);
    ck_assert_int_eq(world_of(ANN)->lives, lives - 1);
    assert_in_step();
}

TEST(versus_has_no_safety_pause)
{
    begin("versus:1");
    fall_silent(ANN, 60);
    fall_silent(BOB, 60);
    start_wave();
    pass(300);
    ck_assert_int_ne(world_of(ANN)->outcome, OPEN);
}

TEST(a_pause_between_waves_does_not_use_up_the_next)
{
    begin("classic");
    set_paused(BOB, true);
    set_paused(BOB, false);
    start_wave();
    set_paused(BOB, true);
    ck_assert(!time_passes_for(ANN));
}

TEST(when_two_keep_the_clock_at_once_only_the_first_counts)
{
    begin("classic");
    start_wave();
    int64_t tick = world_of(ANN)->tick;
    table_post(tables[ANN], (Note){NOTE_TICK, tick, .b = tick + 2});
    table_post(tables[BOB], (Note){NOTE_TICK, tick, .b = tick + 9});
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->tick, tick + 2);
}

TEST(only_the_keeper_acts_for_a_bot)
{
    open_with_seats("classic", 3, "");
    join(BOB);
    table_post_text(tables[ANN], NOTE_BOT, "idle");
    Command build = {COMMAND_BUILD, {9, 6}, .seat = 2};
    ck_assert(!table_post_command(tables[BOB], build));
    table_post(tables[BOB], (Note){NOTE_READY, 2, .b = 1});
    ck_assert(!table_roster(tables[BOB])->seats[2].is_ready);
    ck_assert(table_post_command(tables[ANN], build));
    leave(ANN);
    build.tile.x--;
    ck_assert(table_post_command(tables[BOB], build));
}
