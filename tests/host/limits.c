/* The limits of host.cfg. */
#include "host/server.h"
#include "host/visit.h"
#include "term/terminal.h"

TEST(a_full_server_says_so_until_a_seat_is_free)
{
    server_open("sessions = 2;");
    Console *ann = play_as("ann"), *bob = play_as("bob");
    await_end(connect_as("cy", NULL), "server is full", 1);
    await_end(connect_as("cy", "who"), "bob doing=", 0);
    await_end(connect_by('a', NULL), "server is full", 1);
    console_free(bob); /* killed, so it gives nothing back itself */
    seat_leave(play_as("cy"));
    seat_leave(ann);
}

TEST(an_idle_session_is_saved_and_closed)
{
    server_open("idle = 2;");
    Console *game = play_as("ann");
    Console *newcomer = connect_by('a', NULL);
    console_type(game, "1\r");
    await_end(game, "was idle", 0);
    assert_contains(shell(0, "cat players/ann/saves/*.rec"), "build gun");
    assert_contains(shell(0, "cat log"), "ann left, being idle");
    AWAIT(newcomer, console_is_over(newcomer));
    console_free(newcomer);
}

/* At normal speed, the wave lasts longer than `idle`. */
TEST(a_running_game_is_not_idle)
{
    server_open("idle = 2;");
    Console *game = play_as("ann");
    console_type(game, "n");
    await_end(game, "was idle", 0);
    assert_contains(shell(0, "cat players/ann/saves/*.rec"), "lives=1 ");
}

TEST(a_running_game_is_closed_when_nobody_attends_it)
{
    server_open("unattended = 2;");
    Console *game = connect_as("ann", "play classic");
    await_text(game, "Lives 20");
    console_type(game, "an");
    await_end(game, "was idle", 0);
    assert_contains(shell(0, "cat players/ann/saves/*.rec"), "wave=1 ");
}

TEST(a_player_with_the_most_saves_makes_room_first)
{
    server_open("saves = 1;");
    Console *game = play_as("ann");
    build_gun(game);
    console_type(game, "m");
    click_text(game, "start again");
    await_text(game, "Not saved: you have the most");
    console_type(game, "q");
    await_end(game, "most saved games", 1);
    await_end(connect_as("ann", "play pond"), "delete one", 1);

    Console *lobby = connect_as("ann", NULL);
    click_under_more(lobby, "Skirmish");
    await_text(lobby, "No room");
    console_type(lobby, "\rd");
    click_text(lobby, "Delete it");
    await_text(lobby, "No game is unfinished");
    seat_leave(lobby);
    seat_leave(play_as("ann"));
}

TEST(a_player_is_told_when_the_quota_removes_a_score)
{
    server_open("scores = 1;");
    seat_write("maps/pool.cfg", POND);
    Console *game = play_as("ann");
    play_out(game, "Defeat");
    seat_leave(game);
    game = connect_as("ann", "play pool");
    await_text(game, "Gold 100");
    play_out(game, "Defeat");
    AWAIT(game, (console_type(game, "q"), seat_linger(game, SECOND / 5),
                 strstr(console_text(game), "removed 1 old score of yours")));
    console_free(game);
}

static void assert_ended_and_ranked(void)
{
    ck_assert_str_eq(shell(0, "ls players/ann/saves"), "");
    ck_assert_str_eq(shell(0, "grep -c outcome=open games"), "1\n");
    ck_assert_str_eq(admin(0, "verify"), "1 of 1 scores verified\n");
}

TEST(endless_waves_end_at_the_limit)
{
    server_open("endless = 2;");
    Console *game = play_as("ann");
    console_type(game, " ");
    give(game, "endless");
    console_type(game, "nnnn");
    await_text(game, "Wave 4");
    console_type(game, "nnn");
    await_text(game, "Game stopped");
    seat_leave(game);
    assert_ended_and_ranked();
    assert_contains(shell(0, "cat scores"), " wave=5 ");
}

TEST(a_flood_of_commands_stops_the_game_while_it_still_fits)
{
    server_open("game_size = 64;");
    Console *game = play_as("ann");
    build_gun(game);
    char flood[3000] = "";
    memset(flood, 't', sizeof flood - 1);
    console_type(game, flood);
    await_text(game, "Game stopped");
    seat_leave(game);
    assert_ended_and_ranked();
    int commands = (int)strtol(
        shell(0, "grep -c '^at .* target' players/ann/replays/*.rec"), NULL,
        10);
    /* Half of 64 KiB, at 32 bytes each, less the first keyframe. */
    ck_assert(commands > 1000 && commands <= 1024);
}

TEST(speed_stops_at_the_limit)
{
    server_open("speed = 5;");
    Console *game = play_as("ann");
    console_type(game, ">>>>");
    build_gun(game);
    assert_contains(console_text(game), "Speed 4x");
    seat_leave(game);
}

/* The screens centre themselves in the part of the window that is used. */
TEST(only_so_much_of_a_huge_window_is_used)
{
    server_open(NULL);
    VTermPos at[2];
    for (int i = 0; i < 2; i++) {
        Console *game =
            seat_play(((Setup){.width = VISIT_WIDTH + 200 * i,
                               .height = VISIT_HEIGHT + 100 * i,
                               .env = {"SSH_ORIGINAL_COMMAND=play pond"}}),
                      "host", "--player", "ann");
        AWAIT(game, console_find(game, "q quit", &at[i]));
        seat_leave(game);
    }
    ck_assert_int_eq(at[0].col, at[1].col);
    ck_assert_int_eq(at[0].row, at[1].row);
}

/* A busy machine can only make the wall's time longer. POSIX has clock()
 * count microseconds. */
TEST(a_session_past_its_burst_gets_only_its_share_of_the_processor)
{
    enum { WORK = SECOND / 20, PERCENT = 5 };
    Store store = store_open(seat_dir(), "ann");
    HostConfig config;
    Limits limits = {0};
    Ui ui;
    ck_assert(host_config_load(&store, &config, &(Problems){0}));
    config.processor = PERCENT;
    limits_apply(&store, &config);
    limits_start_timer(&limits, &config);
    ui_start(&ui, &store);
    ui.now = clock_now();
    title_open(&ui);
    limits_start(&limits, &ui);
    limits.credit = 0;
    limits.used = clock();
    int64_t end = limits.used + WORK;
    while (clock() < end)
        continue;
    ui_run_alarms(&ui, ui.now);
    ck_assert_int_ge(clock_now() - ui.now, WORK * 100 / PERCENT - 100);
    ui_free(&ui);
    store_close(&store);
}
