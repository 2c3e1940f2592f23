/* Games together, through real terminals. */
#include "host/server.h"

#include <signal.h>

static Console *ann, *bob;

/* As AWAIT, and the other's terminal goes on answering too. */
#define await_both(console, text) \
    AWAIT(console, (console_pump((console) == ann ? bob : ann, 0), \
                    strstr(console_text(console), text)))

static void meet(const char *command)
{
    ann = connect_as("ann", command);
    await_text(ann, "Waiting for players");
    bob = connect_as("bob", NULL);
    await_both(bob, "ann waits for 1 more");
    console_type(bob, "a");
    await_both(bob, "when you are ready");
    await_both(ann, "when you are ready");
    seat_linger(
        ann, SECOND); /* a screen that comes unasked is deaf for that long */
}

static void part(void)
{
    seat_leave(ann);
    seat_leave(bob);
}

static void start_wave(void)
{
    console_type(ann, "n");
    await_both(bob, "Others are ready");
    console_type(bob, "n");
}

TEST(the_bell_calls_whoever_waited_for_a_partner)
{
    server_open(NULL);
    ann = connect_as("ann", "coop");
    await_text(ann, "Waiting for players");
    seat_linger(ann, 5 * SECOND / 2);
    ck_assert_ptr_null(strchr(ann->raw.items, '\a'));
    bob = connect_as("bob", "join ann");
    await_both(bob, "when you are ready");
    AWAIT(ann, strchr(ann->raw.items, '\a'));
    part();
}
END_TEST

TEST(a_partners_build_moves_no_ghost_and_closes_no_panel)
{
    server_open(NULL);
    meet("coop pond");
    console_type(ann, "1");
    await_both(ann, "builds here");
    console_type(bob, "1\r");
    await_both(bob, "Gold 90");
    AWAIT(ann, number_after(ann, "bob") == 90);
    await_both(ann, "builds here");
    console_type(bob, "x");
    await_both(bob, "Kills");
    console_type(ann, "\r");
    AWAIT(bob, (console_pump(ann, 0), number_after(bob, "ann") == 90));
    await_both(bob, "Kills");
    shell(0, "grep -q 'do 0 0 build gun 7 10' tables/*");
    part();
}

TEST(the_game_goes_on_under_the_openers_help_and_when_they_are_stopped)
{
    server_open(NULL);
    meet("coop classic");
    console_type(ann, ">>>>");
    console_type(bob, ">>>>");
    start_wave();
    await_both(ann, "Wave 1/");
    console_type(ann, "?");
    await_both(bob, "got through");
    kill(ann->pid, SIGSTOP);
    console_type(bob, "n");
    await_text(bob, "Wave 2/");
    await_text(bob, "away");
    kill(ann->pid, SIGCONT);
    AWAIT(bob, (console_pump(ann, 0), !strstr(console_text(bob), "away")));
    part();
}

TEST(a_dead_link_is_a_drop_and_a_key_takes_the_seat_again)
{
    server_open(NULL);
    meet("coop classic");
    start_wave();
    await_both(ann, "Wave 1/");
    ann->mute = true;
    await_both(bob, "away");
    assert_lacks(console_text(bob), "Paused");
    ann->mute = false;
    console_type(ann, "\014");
    AWAIT(bob, (console_type(ann, "l"), console_pump(ann, 10000),
                !strstr(console_text(bob), "away")));
    part();
}

TEST(when_all_leave_each_can_resume_and_the_table_goes_with_the_last_save)
{
    server_open(NULL);
    meet("coop pond");
    console_type(bob, "1\r");
    await_both(bob, "Gold 90");
    kill(ann->pid, SIGKILL);
    console_free(ann);
    seat_leave(bob);
    bob = connect_as("bob", "resume");
    await_text(bob, "Gold 90");
    ann = connect_as("ann", "resume");
    AWAIT(ann, number_after(ann, "bob") == 90);
    console_type(ann, ":build gun 12 10\r");
    start_wave();
    await_both(ann, "cleared");
    start_wave();
    await_both(ann, "Victory");
    await_both(bob, "Victory");
    part();
    ck_assert_str_eq(admin(0, "verify"), "2 of 2 scores verified\n");
    ck_assert_str_eq(shell(0, "ls tables"), "");
}

TEST(a_shared_game_can_be_watched_and_chat_can_be_turned_off)
{
    server_open("format = 1; chat = false;");
    meet("coop pond");
    Console *watcher = connect_as("cy", "watch ann");
    console_type(bob, "1\rchello\r");
    await_both(bob, "Chat is off");
    AWAIT(watcher, (console_pump(ann, 0), console_pump(bob, 0),
                    number_after(watcher, "bob") == 90));
    seat_leave(watcher);
    part();
}

TEST(a_match_is_rated_and_a_rematch_waits_for_both)
{
    server_open(NULL);
    meet("versus");
    console_type(ann, "cgood luck\r");
    await_both(bob, "ann: good luck");
    start_wave();
    await_both(bob, "Wave 1");
    console_type(bob, "o1");
    await_both(ann, "bob sends");
    console_type(ann, "m");
    click_text(ann, "Resign");
    click_text(ann, "Give up");
    await_both(ann, "Defeat");
    await_both(bob, "Rated 1016");
    await_both(bob, "ann gave up in wave");
    AWAIT(bob, (console_type(bob, "\r"), seat_linger(bob, SECOND / 3),
                strstr(console_text(bob), "Waiting")));
    await_both(ann, "bob is waiting to play again");
    console_type(ann, "\r");
    await_both(bob, "when you are ready");
    part();
    ck_assert_str_eq(shell(0, "wc -l <ladder"), "1\n");
}

TEST(each_player_keeps_their_own_result_and_a_watcher_sees_names)
{
    server_open(NULL);
    meet("versus");
    console_type(bob, "o");
    await_both(bob, "back to the towers");
    start_wave();
    await_both(bob, "Wave 1");
    Console *cat = connect_as("cat", "watch bob");
    AWAIT(cat, (console_pump(ann, 0), console_pump(bob, 0),
                strstr(console_text(cat), "# ann")));
    console_type(ann, ":resign\r");
    AWAIT(cat, (console_pump(ann, 0), console_pump(bob, 0),
                strstr(console_text(cat), "bob has won")));
    seat_leave(cat);
    part();
    shell(0, "grep -q '^summary .* outcome=won .* lives=20 ' "
             "players/bob/replays/*");
    shell(0, "grep -q '^summary .* outcome=lost .* lives=0 ' "
             "players/ann/replays/*");
    shell(0, "\"$GLACIS\" replay --check players/bob/replays/*");
}

TEST(at_home_the_second_terminal_is_asked_for_a_name)
{
    ann = seat_play((Setup){0}, "coop", "classic");
    await_text(ann, "Waiting for players");
    bob = seat_play((Setup){0}, NULL);
    await_both(bob, "player waits");
    console_type(bob, "a");
    await_both(bob, "Your name:");
    console_type(bob, "bob\r");
    await_both(ann, "= bob");
    part();
}

TEST(whoever_is_alone_gets_a_bot_and_a_guest_never_a_program)
{
    server_open(NULL);
    ann = connect_as("ann", "versus --bot greedy");
    await_text(ann, "greedy");
    console_type(ann, "n");
    await_text(ann, "Wave 1");
    seat_leave(ann);
    await_end(connect_as("ann", "versus --program true"), "not an option", 2);
    await_end(connect_as("ann", "play --bot ace"), "not an option", 2);
    await_end(connect_as("ann", "arena true"), "not a command", 2);
    await_end(connect_as("ann", "join bob"), "bob has no game open", 1);
}

TEST(co_op_pauses_for_the_last_life_and_either_key_ends_that)
{
    server_open(NULL);
    seat_write(
        "maps/last.cfg",
        "format = 2; name = \"Last\"; lives = 1;\n"
        "routes = ({ points = ([0, 0], [9, 0]); });\n"
        "enemies = ({ name = \"imp\"; health = 9; speed = 3; });\n"
        "waves = ({ groups = ({ enemy = \"imp\"; count = 1; }); });\n");
    meet("coop last");
    ann->is_away = bob->is_away = true;
    start_wave();
    await_both(ann, "your last life is about to go");
    await_both(bob, "your last life is about to go");
    console_type(bob, "q");
    await_both(ann, "Defeat");
    await_both(bob, "Defeat");
    part();
}
