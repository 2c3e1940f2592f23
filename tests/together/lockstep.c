/* Every copy applies the same notes, and so stays the same. */
#include "together/players.h"

TEST(of_two_builds_on_one_tile_the_later_is_refused_and_costs_nothing)
{
    begin("classic");
    int64_t gold = world_of(ANN)->gold;
    ck_assert(give(BOB, "build dart 9 6"));
    ck_assert(!give(ANN, "build dart 9 6"));
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->towers.count, 1);
    ck_assert_int_eq(world_of(ANN)->purses[0], gold);
}

TEST(two_builds_that_would_together_seal_a_maze_do_not_both_stand)
{
    seat_write("gap.cfg",
               "format = 1; name = \"Gap\"; entry = [0, 0]; exit = [5, 0];"
               "terrain = (\"......\", \"......\", \"######\", \"######\");");
    char *path = text_format("%s/gap.cfg", seat_dir());
    begin(path);
    free(path);
    ck_assert(give(ANN, "build dart 3 0"));
    ck_assert(!give(BOB, "build dart 3 1"));
    assert_in_step();
}

TEST(nobody_can_sell_a_partners_tower_even_in_their_name)
{
    begin("classic");
    give(ANN, "build dart 9 6");
    ck_assert(!give(BOB, "sell 9 6"));
    ck_assert(!give(BOB, "as 1 sell 9 6"));
    ck_assert(!table_post_command(tables[BOB],
                                  (Command){COMMAND_SELL, .tile = {9, 6}}));
    ck_assert(!give(BOB, "undo"));
    ck_assert_int_eq(world_of(BOB)->towers.count, 1);
}

TEST(a_copy_that_differs_is_reloaded_and_says_so)
{
    begin("classic");
    start_wave();
    world_of(BOB)->gold += 7;
    pass(1.5);
    assert_in_step();
    ck_assert(has_news(BOB, TABLE_RELOADED, &(TableNews){0}));
    ck_assert(!has_news(ANN, TABLE_RELOADED, &(TableNews){0}));
    ck_assert(give(BOB, "build dart 9 6"));
    pass(5);
    assert_in_step();
}

TEST(a_torn_note_costs_only_itself)
{
    begin("classic");
    dprintf(tables[ANN]->log.out, "\n%lld do 0 0 build dart 9 1",
            (long long)tables[ANN]->token);
    ck_assert(give(BOB, "build dart 9 6"));
    assert_in_step();
    ck_assert_int_eq(world_of(ANN)->towers.count, 1);
}

TEST(a_rewind_needs_everyone)
{
    begin("classic");
    start_wave();
    give(ANN, "rewind 1");
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    give(BOB, "rewind 1");
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 0);
    assert_in_step();
}

TEST(a_rewind_waits_for_a_partner_who_has_stalled)
{
    begin("classic");
    start_wave();
    give(ANN, "rewind 1");
    is_frozen[BOB] = true;
    pass(5);
    ck_assert_int_eq(lockstep_missing_voter(&tables[ANN]->copy), 1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    is_frozen[BOB] = false;
    pass(1);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    give(BOB, "rewind 1");
    ck_assert_int_eq(world_of(BOB)->wave, 0);
}

TEST(a_partner_who_left_after_the_end_has_no_vote_on_a_rewind)
{
    begin("classic");
    while (world_of(ANN)->outcome == OPEN) {
        start_wave();
        pass(10);
    }
    leave(BOB);
    give(ANN, "rewind 1");
    ck_assert_int_eq(world_of(ANN)->wave, 0);
}

TEST(a_bot_plays_its_seat_and_the_game_is_marked)
{
    open_for("classic", "");
    table_post_text(tables[ANN], NOTE_BOT, "ace");
    give(ANN, "wave");
    pass(5);
    ck_assert_int_eq(world_of(ANN)->wave, 1);
    ck_assert_int_eq(world_of(ANN)->towers.items[0].seat, 1);
    ck_assert(has_bit(tables[ANN]->copy.session->marks, MARK_BOT));
}
