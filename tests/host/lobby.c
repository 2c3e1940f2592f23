/* The lobby, the leaderboards, and one session a player. */
#include "host/server.h"
#include "store/scores.h"

#include <signal.h>

TEST(the_lobby_has_its_own_items_and_the_operators_message)
{
    seat_write("message", "\uFEFFClub night\tis %s Friday.\r\n"
                          "\033]0;owned\007\r\n\r\n");
    Console *lobby = connect_as("Ann", NULL);
    await_text(lobby, "Welcome, Ann.");
    await_text(lobby, "Club night is %s Friday. ");
    await_text(lobby, "?]0;owned? ");
    await_text(lobby, "Who is playing");
    await_text(lobby, "Quit");
    assert_lacks(console_text(lobby), "Continue");
    click_text(lobby, "More...");
    await_text(lobby, "Saved games");
    assert_lacks(console_text(lobby), "editor");
    click_text(lobby, "Lessons");
    await_text(lobby, "Determinism");
    assert_lacks(lobby->raw.items, "\033]0;");
    seat_leave(lobby);
}

TEST(the_operators_maps_appear_and_a_broken_one_is_logged)
{
    server_open(NULL);
    seat_write("maps/awry.cfg", "format = 1;\nname = ;\n");
    Console *lobby = connect_as("ann", NULL);
    click_under_more(lobby, "Skirmish");
    await_text(lobby, "Pond");
    assert_lacks(console_text(lobby), "awry");
    seat_leave(lobby);
    assert_contains(shell(0, "cat log"), "maps/awry.cfg:2:");
    await_end(connect_as("ann", "maps"), "pond.cfg", 0);
}

TEST(the_lobby_and_the_list_of_maps_show_the_operators_packs)
{
    server_open(NULL);
    shell(0, "mkdir -p packs/lakes packs/broken");
    seat_write("packs/broken/pack.cfg", "name = ;");
    seat_write("packs/lakes/pack.cfg",
               "format = 2; name = \"The lakes\"; maps = (\"first\");");
    seat_write("packs/lakes/first.cfg",
               "format = 2; name = \"First lake\"; entry = [0, 3]; "
               "exit = [29, 3];");
    Console *lobby = connect_as("ann", NULL);
    await_text(lobby, "The pack \"The lakes\" is under More, in Skirmish.");
    click_under_more(lobby, "Skirmish");
    await_text(lobby, "The lakes...");
    assert_lacks(console_text(lobby), "broken");
    seat_leave(lobby);
    await_end(connect_as("ann", "maps"), "lakes:first  First lake", 0);
}

TEST(todays_siege_goes_on_where_it_was_left)
{
    Console *lobby = connect_as("ann", NULL);
    click_text(lobby, "Today's siege");
    await_text(lobby, "Enter begin"); /* with the first commander */
    console_type(lobby, "\r");
    await_text(lobby, "Wave 0/");
    console_type(lobby, "n");
    await_text(lobby, "Wave 1/");
    assert_contains(
        shell(0, "until \"$GLACIS\" who --dir . | grep siege; do :; done"),
        "ann doing=playing map=siege:");
    seat_leave(lobby);
    lobby = connect_as("ann", NULL);
    await_text(lobby, "Continue");
    click_text(lobby, "Today's siege");
    await_text(lobby, "Wave 1/");
    seat_leave(lobby);
}

TEST(an_entry_can_be_watched_and_verified_after_its_replay_has_gone)
{
    server_open(NULL);
    Console *game = play_as("ann");
    build_gun(game);
    play_out(game, "Victory");
    seat_leave(game);
    shell(0, "rm players/ann/replays/*");

    await_end(connect_as("bob", "scores"), "rank=1 player=ann", 0);
    Console *lobby = connect_as("bob", NULL);
    click_under_more(lobby, "Leaderboards");
    click_text(lobby, "ann");
    await_text(lobby, "Replay  Tick");
    seat_leave(lobby);
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
}

TEST(each_day_has_its_leaderboard_and_tab_passes_them_all)
{
    static const char *const MAPS[] = {"pond", "daily:2026-01-02",
                                       "daily:2026-01-01"};
    server_open(NULL);
    Store store = store_open(seat_dir(), "ann");
    for (int i = 0; i < LENGTH(MAPS); i++) {
        Score score = {.player = "ann", .record = {(char)('a' + i)}};
        snprintf(score.game.map, NAME_SIZE, "%s", MAPS[i]);
        snprintf(score.game.name, NAME_SIZE, "Map%d", i);
        ck_assert(scores_add(&store, &score, &(Problems){0}));
    }
    store_close(&store);
    Console *lobby = connect_as("bob", NULL);
    click_under_more(lobby, "Leaderboards");
    await_text(lobby, "daily:2026-01-01");
    console_type(lobby, "\t");
    await_text(lobby, "Map0");
    console_type(lobby, LEFT_KEY);
    await_text(lobby, "daily:2026-01-02");
    seat_leave(lobby);
}

TEST(verify_finds_a_record_that_is_not_the_entrys_own)
{
    server_open(NULL);
    for (int i = 0; i < 2; i++) {
        Console *game = play_as(i ? "bob" : "ann");
        if (i == 0)
            build_gun(game);
        play_out(game, i ? "Defeat" : "Victory");
        seat_leave(game);
    }
    shell(0, "cp players/bob/ranked/* players/ann/ranked/*");
    const char *said = admin(1, "verify");
    assert_contains(said, "1 of 2 scores verified");
    assert_contains(said, "scores:1: ann's record");
    shell(0, "rm players/bob/r*/*");
    assert_contains(admin(1, "verify"), "0 of 2 scores verified");
}

/* The second time, the old process is stopped as if by Ctrl-Z. */
TEST_EACH(connecting_again_takes_the_game_over, 2)
{
    server_open("sessions = 1;");
    Console *stale = play_as("ann");
    build_gun(stale);
    if (_i)
        kill(stale->pid, SIGSTOP);
    Console *fresh = connect_as("ANN", "resume");
    await_text(fresh, "Gold 90");
    await_end(stale, "you connected again", 0);
    seat_leave(fresh);
}

TEST(a_list_or_a_refusal_leaves_the_game_running)
{
    server_open(NULL);
    Console *game = play_as("ann");
    await_end(connect_as("ann", "who"), "ann doing=", 0);
    await_end(connect_as("ann", "play nowhere"), "no map 'nowhere'", 2);
    await_end(connect_as("ann", "watch ann"), "ann is you", 1);
    await_end(connect_as("ann", "watch bob"), "bob is not here", 1);
    build_gun(game);
    seat_leave(game);
}

TEST(a_guest_can_open_a_page_of_a_built_in_lesson)
{
    server_open(NULL);
    seat_write("time:3", "A file of this name is not opened.");
    Console *lesson = connect_as("ann", "learn time:3");
    await_text(lesson, "The accumulator");
    seat_leave(lesson);
}
