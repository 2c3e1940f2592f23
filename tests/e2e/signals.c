/* Every way of leaving the game but the usual one. */
#include "e2e/yard.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

static void build_a_gun(Console *game)
{
    console_type(game, "1\r");
    await_text(game, "Gold 90");
}

TEST_EACH(a_signal_to_quit_saves_and_tidies_up, 6)
{
    static const int SIGNALS[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT};
    Console *game = yard_play((Setup){0}, NULL);
    build_a_gun(game);
    if (_i < LENGTH(SIGNALS))
        kill(game->pid, SIGNALS[_i]);
    else
        console_type(game, _i == LENGTH(SIGNALS) ? "\003" : "\034");
    yard_await_tidy_exit(game, 0);
    console_free(game);
    yard_check_saved(90);
}
END_TEST

TEST_EACH(a_hang_up_saves_even_if_no_signal_comes, 3)
{
    static const char *const COMMANDS[] = {
        "exec \"$GLACIS\" play yard.cfg --dir .",
        "trap '' HUP; exec \"$GLACIS\" play yard.cfg --dir .",
        /* The signal goes to the shell, which keeps it. */
        "trap '' HUP; \"$GLACIS\" play yard.cfg --dir .; exit $?",
    };
    yard_write();
    Console *game = seat_shell((Setup){0}, COMMANDS[_i]);
    yard_await_screen(game);
    build_a_gun(game);
    console_hang_up(game);
    await_exit(game, 0);
    console_free(game);
    yard_check_saved(90);
}
END_TEST

TEST_EACH(a_crash_leaves_the_terminal_as_it_was, 3)
{
    static const int SIGNALS[] = {SIGSEGV, SIGABRT, SIGBUS};
    Setup setup = {
        .env = {
            "ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_abort=0",
            "UBSAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_abort=0"}};
    Console *game = yard_play(setup, NULL);
    AWAIT(game, game->mouse_on);
    kill(game->pid, SIGNALS[_i]);
    yard_await_tidy_exit(game, CONSOLE_SIGNALLED + SIGNALS[_i]);
    console_free(game);
}
END_TEST

/* Whether the pty has acted on XOFF, or on XON. */
static bool is_stopped(const Console *game)
{
    struct pollfd far_end = {open(ptsname(game->pty), O_WRONLY | O_NOCTTY),
                             POLLOUT, 0};
    bool stopped = poll(&far_end, 1, 0) == 0;
    close(far_end.fd);
    return stopped;
}

TEST(xoff_holds_the_picture_and_xon_lets_it_go)
{
    Console *game = yard_play((Setup){.term = "vt100"}, NULL);
    console_type(game, "\023");
    AWAIT(game, is_stopped(game));
    console_type(game, "1\r");
    console_type(game, "\021");
    await_text(game, "Gold 90");
    seat_leave(game);
}
END_TEST

/* After q, it is stuck in the write that puts the terminal back. */
TEST_EACH(a_stopped_line_does_not_keep_it_from_saving_and_going, 2)
{
    Console *game = yard_play((Setup){0}, NULL);
    build_a_gun(game);
    console_type(game, _i ? "\023q" : "\023");
    AWAIT(game, is_stopped(game));
    kill(game->pid, SIGTERM);
    await_exit(game, 0);
    ck_assert(console_modes_restored(game));
    console_free(game);
    yard_check_saved(90);
}
END_TEST

/* A shell with job control, in which the game has been stopped mid-wave. */
static Console *suspended_game(void)
{
    yard_write();
    Console *shell =
        seat_shell((Setup){.env = {"PS1=ready>", "ENV"}}, "exec sh -i");
    await_text(shell, "ready>");
    console_type(shell, "\"$GLACIS\" play yard.cfg --dir .\r");
    yard_await_screen(shell);
    console_type(shell, ">>");
    yard_start_stream(shell);
    console_type(shell, "\032");
    await_text(shell, "Stopped");
    ck_assert(!shell->mouse_on && !shell->alternate_screen);
    ck_assert(shell->cursor_shown);
    return shell;
}

TEST(ctrl_z_and_fg_come_back_paused_and_at_the_new_size)
{
    Console *shell = suspended_game();
    console_resize(shell, 90, 30);
    console_type(shell, "fg; echo status=$?\r");
    await_text(shell, "Paused");
    VTermPos where;
    AWAIT(shell, console_find(shell, "q quit", &where) && where.row == 29);
    AWAIT(shell, shell->mouse_on && !shell->cursor_shown);
    console_type(shell, "q");
    AWAIT(shell, !shell->alternate_screen);
    /* Until the game has gone, it may still take what is typed. */
    await_text(shell, "status=0");
    console_type(shell, "exit\r");
    yard_await_tidy_exit(shell, 0);
    console_free(shell);
}
END_TEST

TEST(a_stopped_game_can_be_killed)
{
    Console *shell = suspended_game();
    console_type(shell, "kill %1; bg; wait %1; echo status=$?\r");
    await_text(shell, "status=0");
    ck_assert(!shell->alternate_screen);
    console_free(shell);
}
END_TEST

TEST(ctrl_z_with_no_shell_only_pauses)
{
    Console *game = yard_play((Setup){0}, NULL);
    console_type(game, "\032");
    await_text(game, "Paused");
    build_a_gun(game);
    seat_leave(game);
}
END_TEST
