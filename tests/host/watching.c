/* Spectating, from both sides. */
#include "host/server.h"

#include <signal.h>

static Console *watch_ann(const char *watcher)
{
    Console *console = connect_as(watcher, "watch ann");
    await_text(console, "Watching ann");
    return console;
}

/* Both ends of the line have to keep moving. */
#define await_both(player, watcher, text) \
    AWAIT(watcher, \
          (console_pump(player, 0), strstr(console_text(watcher), text)))

TEST(a_watcher_follows_building_undoing_and_the_end)
{
    server_open(NULL);
    Console *game = play_as("ann");
    Console *watcher = watch_ann("bob");
    await_text(game, "1 watching");
    await_text(watcher, "Gold 100");
    build_gun(game);
    await_text(watcher, "Gold 90");
    console_type(game, "z");
    await_both(game, watcher, "Gold 100");
    build_gun(game);
    play_out(game, "Victory");
    await_text(watcher, "ann has won.");
    await_text(watcher, "Wave 2/2");
    AWAIT(watcher,
          number_after(watcher, "Score") == number_after(game, "Score"));
    seat_leave(watcher);
    await_no_text(game, "watching");
    seat_leave(game);
    shell(0, "[ ! -e live/ann.journal ]");
}

TEST(a_watcher_sees_the_game_in_its_own_look_and_can_do_nothing_to_it)
{
    server_open(NULL);
    Console *game = play_as("ann");
    Console *watcher = seat_play((Setup){.term = "vt100"}, "watch", "ann");
    await_text(watcher, "Gold 100");
    console_type(watcher, "1\rn >t.,:wave\rxx?"); /* w and e open pages */
    await_no_text(watcher, "Watching ann");
    build_gun(game);
    assert_contains(console_text(game), "Wave 0/2");
    console_type(watcher, "?");
    await_text(watcher, "Gold 90");
    assert_contains(console_text(watcher), "Wave 0/2");
    assert_lacks(watcher->raw.items, "38;5;");
    seat_leave(watcher);
    seat_leave(game);
}

TEST(a_stopped_watcher_holds_nobody_up_and_catches_up_later)
{
    server_open(NULL);
    Console *game = play_as("ann");
    Console *stopped = watch_ann("bob");
    Console *other = watch_ann("cy");
    await_text(game, "2 watching");
    kill(stopped->pid, SIGSTOP);
    play_out(game, "Defeat");
    await_text(other, "ann has lost.");
    kill(stopped->pid, SIGCONT);
    await_text(stopped, "ann has lost.");
    await_text(stopped, "Lives 0");
    seat_leave(stopped);
    await_text(game, "1 watching");
    seat_leave(other);
    seat_leave(game);
}

static void toggle_watchers(Console *game)
{
    console_type(game, "m");
    click_text(game, "Settings");
    click_text(game, "Watchers");
    console_type(game, "x");
    await_text(game, "Lives");
}

TEST(the_player_can_turn_watchers_away)
{
    server_open(NULL);
    Console *game = play_as("ann");
    Console *watcher = watch_ann("bob");
    await_text(watcher, "Gold 100");
    toggle_watchers(game);
    await_text(watcher, "ann has turned watchers off.");
    build_gun(game);
    shell(0, "[ ! -e live/ann.journal ]");
    await_end(connect_as("cy", "watch ann"), "turned watchers off", 1);
    await_end(connect_as("cy", "who"), "ann doing=unseen\r\n", 0);
    toggle_watchers(game);
    await_text(watcher, "Gold 90");
    seat_leave(watcher);
    seat_leave(game);
}

TEST(watching_goes_from_the_lobby_into_a_game_and_through_a_crash)
{
    server_open(NULL);
    Console *lobby = connect_as("ann", NULL);
    await_text(lobby, "Welcome");
    Console *watcher = connect_as("bob", NULL);
    await_text(watcher, "1 other here");
    click_text(watcher, "Who is playing");
    click_text(watcher, "ann");
    await_text(watcher, "ann is not in a game.");
    seat_leave(lobby);

    Console *game = play_as("ann");
    await_text(game, "1 watching");
    await_text(watcher, "Gold 100");
    console_free(game);
    await_text(watcher, "ann has left.");
    game = connect_as("ann", "play classic");
    await_both(game, watcher, "Classic");
    console_type(watcher, "x");
    await_text(watcher, "Who is playing");
    await_text(watcher, "Classic");
    seat_leave(watcher);
    seat_leave(game);
}

TEST(a_game_at_home_can_be_watched_too)
{
    server_open(NULL);
    await_end(seat_play((Setup){0}, "watch", "player"), "not here", 1);
    Console *game = seat_play((Setup){0}, "play", "pond");
    build_gun(game);
    Console *watcher = seat_play((Setup){0}, "watch");
    click_text(watcher, "Pond");
    await_text(watcher, "Gold 90");
    seat_leave(watcher);
    seat_leave(game);
}

static Console *play_in_lines(void)
{
    Console *game =
        seat_play((Setup){0}, "play", "pond", "--lines", "--player", "ann");
    await_text(game, "Gold 100");
    return game;
}

TEST(a_game_in_line_mode_is_listed_and_watched)
{
    server_open(NULL);
    Console *game = play_in_lines();
    AWAIT(game, strstr(shell(0, "\"$GLACIS\" who --dir ."), "pond"));
    Console *watcher = watch_ann("bob");
    await_text(watcher, "Gold 100");
    console_type(game, "auto on\rwave\rrun\rrun\rquit\r");
    await_exit(game, 0);
    assert_lacks(game->raw.items, "watch");
    await_text(watcher, "Wave 2/2");
    shell(0, "[ ! -e live/ann.journal ]");
    console_free(game);
    seat_leave(watcher);
}

TEST(line_mode_keeps_watchers_out_if_the_player_has_said_so)
{
    server_open(NULL);
    shell(0, "mkdir -p players/ann; echo 'format = 1; watchers = false;' "
             ">players/ann/settings.cfg");
    Console *game = play_in_lines();
    console_type(game, "wave\r");
    await_text(game, "Wave 1 is coming");
    await_end(connect_as("bob", "watch ann"), "has turned watchers off", 1);
    seat_leave(game);
}
