/* Who may sit at a table, and who is dropped from it. */
#include "store/saves.h"
#include "together/players.h"

#include <signal.h>

TEST_EACH(whoever_freezes_the_other_goes_on_within_two_seconds, 2)
{
    int frozen = _i, other = 1 - _i;
    begin("classic");
    give(frozen, "build dart 9 6");
    start_wave();
    is_frozen[frozen] = true;
    pass(1.7);
    ck_assert(time_passes_for(other));
    pass(20);
    ck_assert_int_gt(world_of(other)->towers.items[0].kills, 0);
    give(other, "wave");
    ck_assert_int_eq(world_of(other)->wave, 2);
    is_frozen[frozen] = false;
    pass(1);
    ck_assert_int_eq(roster_count(table_roster(tables[other]), SEAT_PRESENT),
                     2);
    assert_in_step();
}

TEST(a_dropped_player_gets_their_seat_in_a_full_game_and_nobody_else_does)
{
    begin("classic");
    start_wave();
    leave(BOB);
    pass(5);
    ck_assert(!meeting_join(&stores[CY], id, &problems));
    assert_contains(problems.lines[0], "full");
    join(BOB);
    ck_assert_int_eq(tables[BOB]->seat, 1);
    for (int minute = 0; minute < 3; minute++) {
        pass(30);
        assert_in_step();
        start_wave();
    }
}

TEST(a_second_terminal_takes_the_seat_and_the_first_is_told)
{
    begin("classic");
    tables[CY] = meeting_join(&stores[BOB], id, &problems);
    pass(1);
    ck_assert(has_news(BOB, TABLE_REPLACED, &(TableNews){0}));
    ck_assert(!give(BOB, "build dart 9 6"));
    ck_assert(give(CY, "build dart 9 6"));
}

TEST_EACH(a_seat_follows_a_renamed_player_and_no_newcomer_gets_it, 2)
{
    begin("classic");
    leave(BOB);
    const char *name = _i ? REMOVED_PLAYER : "Cy";
    Store bob = store_of(stores, "BOB");
    ck_assert(meeting_rename_player(&bob, name, &problems));
    Meetings listed = meeting_list(&stores[BOB]);
    ck_assert_int_eq(listed.count, 0);
    ARRAY_FREE(listed);
    ck_assert(!meeting_join(&stores[BOB], id, &problems));
    tables[CY] = meeting_join(&stores[CY], id, &problems);
    ck_assert_int_eq(tables[CY] != NULL, _i == 0);
    pass(0);
    ck_assert_str_eq(table_roster(tables[ANN])->seats[1].name,
                     _i ? REMOVED_PLAYER : "cy");
}

TEST(an_invitation_follows_a_renamed_player)
{
    open_for("classic", "Dee, BOB");
    ck_assert(meeting_rename_player(&stores[BOB], "cy", &problems));
    ck_assert(!meeting_join(&stores[BOB], id, &problems));
    join(CY);
}

TEST(a_game_for_friends_is_neither_listed_for_others_nor_open_to_them)
{
    open_for("classic", "Dee, BOB");
    Meetings hers = meeting_list(&stores[CY]),
             his = meeting_list(&stores[BOB]);
    ck_assert_int_eq(hers.count, 0);
    ck_assert_int_eq(his.count, 1);
    ARRAY_FREE(hers);
    ARRAY_FREE(his);
    ck_assert(!meeting_join(&stores[CY], id, &problems));
    assert_contains(problems.lines[0], "friends");
    join(BOB);
}

TEST(joining_someone_leads_to_their_next_game_and_not_their_last)
{
    begin("classic");
    char last[ID_SIZE];
    memcpy(last, id, ID_SIZE);
    tables[CY] = tables[ANN];
    pid_t old_listener = listener;
    open_for("meadow", "");
    Meeting found;
    ck_assert(meeting_find(&stores[BOB], "ann", &found, &problems));
    kill(old_listener, SIGKILL);
    ck_assert_str_eq(found.id, id);
    ck_assert_str_ne(found.id, last);
}

TEST(a_player_on_another_release_is_refused_clearly)
{
    open_for("classic", "");
    TableHead head = tables[ANN]->log.head;
    strcpy(head.release, "9.9/7");
    ck_assert(table_log_create(stores, "other", &head,
                               tables[ANN]->copy.session, &problems));
    ck_assert(!meeting_join(&stores[BOB], "other", &problems));
    assert_contains(problems.lines[0], "another release of glacis (9.9/7)");
}

static Session *parsed(char *save)
{
    Session *session = record_parse(save, &problems);
    free(save);
    ck_assert_msg(session, "%s", problems.lines[0]);
    return session;
}

TEST(a_player_who_resumes_gets_their_own_queue_back)
{
    begin("fork");
    char *saves[2];
    for (int player = ANN; player <= BOB; player++) {
        Session *session = tables[player]->copy.session;
        ARRAY_PUSH(
            session->queue,
            (Command){COMMAND_BUILD, .tile = {player, 4}, .seat = player});
        saves[player] = record_write(session);
        leave(player);
    }
    for (int player = ANN; player <= BOB; player++) {
        tables[player] = meeting_resume(&stores[player], id,
                                        parsed(saves[player]), &problems);
        const Session *session = tables[player]->copy.session;
        ck_assert_int_eq(session->queue.count, 1);
        ck_assert_int_eq(session->queue.items->seat, player);
        ck_assert_int_eq(session->queue.items->tile.x, player);
    }
}

TEST(a_table_that_is_opened_from_a_save_shares_no_queue)
{
    begin("fork");
    Session *session = tables[ANN]->copy.session;
    ARRAY_PUSH(session->queue, (Command){COMMAND_BUILD, .tile = {3, 4}});
    session = parsed(record_write(session));
    leave(ANN);
    leave(BOB);
    meeting_remove(stores, id);
    tables[ANN] = meeting_resume(stores, id, session, &problems);
    join(BOB);
    ck_assert_int_eq(tables[ANN]->copy.session->queue.count, 1);
    ck_assert_int_eq(tables[BOB]->copy.session->queue.count, 0);
}
