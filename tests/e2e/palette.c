/* Redefining a terminal's colours, putting the user's back, and true colour.
 */
#include "e2e/yard.h"

#include <signal.h>

#define SLOT "\033]4;"
#define RESET_ALL "\033]104"

static int count_changed(const Console *game)
{
    int count = 0;
    for (int slot = 0; slot < LENGTH(game->palette); slot++) {
        bool is_changed = game->palette[slot] != console_user_colour(slot);
        ck_assert(!is_changed || slot >= FIRST_FIXED);
        count += is_changed;
    }
    return count;
}

static Console *play_with_palette(Setup setup)
{
    setup.palette = PALETTE_WORKS;
    Console *game = yard_play(setup, NULL);
    AWAIT(game, count_changed(game) > 5);
    yard_settle(game);
    await_text(game, "Gold 100"); /* no answer was taken for keys */
    return game;
}

TEST_EACH(the_users_colours_are_put_back_at_the_end_and_after_a_crash, 4)
{
    Console *game = play_with_palette(
        (Setup){.term = _i % 2 ? "rxvt-unicode-256color" : NULL,
                .env = {"ASAN_OPTIONS=handle_abort=0",
                        "UBSAN_OPTIONS=handle_abort=0"}});
    kill(game->pid, _i / 2 ? SIGABRT : SIGTERM);
    await_exit(game, _i / 2 ? CONSOLE_SIGNALLED + SIGABRT : 0);
    ck_assert_int_eq(count_changed(game), 0);
    console_free(game);
}
END_TEST

/* With no shell to stop for, the game leaves the terminal and comes back. */
TEST(ctrl_z_puts_the_palette_back_and_then_sets_it_again)
{
    Console *game = play_with_palette((Setup){0});
    int before = game->raw.count;
    console_type(game, "\032");
    await_text(game, "Paused");
    yard_settle(game);
    ck_assert_ptr_nonnull(strstr(game->raw.items + before, ";rgb:10/20/"));
    ck_assert_int_gt(count_changed(game), 5);
    console_type(game, "q");
    await_exit(game, 0);
    ck_assert_int_eq(count_changed(game), 0);
    console_free(game);
}
END_TEST

static const struct {
    Setup setup;
    const char *settings;
} LEFT_ALONE[] = {
    {{.palette = PALETTE_WORKS}, "palette = false;"},
    {{.palette = PALETTE_WORKS}, "look = \"mono\";"},
    {{.palette = PALETTE_WORKS}, "look = \"plain\";"},
    {{.palette = NO_PALETTE}, ""},
    {{.term = "linux"}, ""},
};

TEST_EACH(colours_that_are_not_used_are_not_touched, LENGTH(LEFT_ALONE))
{
    yard_write_settings(LEFT_ALONE[_i].settings);
    Console *game = yard_play(LEFT_ALONE[_i].setup, NULL);
    yard_settle(game);
    console_type(game, "q");
    await_exit(game, 0);
    ck_assert_ptr_null(strstr(game->raw.items, ";rgb:"));
    ck_assert_ptr_null(strstr(game->raw.items, RESET_ALL));
    ck_assert_ptr_null(strstr(game->raw.items, "\033]R")); /* Linux's */
    console_free(game);
}
END_TEST

TEST(a_terminal_that_ignores_changes_gets_the_fixed_colours)
{
    Console *konsole =
        yard_play((Setup){.palette = PALETTE_AS_KONSOLE}, NULL);
    AWAIT(konsole, strstr(konsole->raw.items, SLOT "254;?"));
    yard_settle(konsole);
    Console *other = seat_play((Setup){0}, "play", "yard.cfg", "--player=bo");
    yard_await_screen(other);
    yard_settle(other);
    for (int x = 0; x < 60; x++)
        for (int y = 1; y < 21; y++)
            AWAIT(konsole, !cells_differ(console_cell(konsole, x, y),
                                         console_cell(other, x, y)));
    seat_leave(konsole);
    seat_leave(other);
}
END_TEST

TEST(only_a_terminal_that_claims_a_palette_is_asked)
{
    static const char *const TERMS[] = {"linux", "tmux-256color", "vt100"};
    for (int i = 0; i < LENGTH(TERMS); i++) {
        Console *game = yard_play((Setup){.term = TERMS[i]}, NULL);
        ck_assert_ptr_null(strstr(game->raw.items, SLOT));
        seat_leave(game);
    }
}
END_TEST

static const struct {
    Setup setup;
    const char *sequence; /* that chooses a background */
} BACKGROUNDS[] = {
    {{.term = "xterm-direct"}, "48:2:"},
    {{.env = {"COLORTERM=truecolor"}}, "48;2;"},
    {{.term = "tmux-256color", .env = {"COLORTERM=24bit"}}, "48;2;"},
    {{.term = "tmux-256color", .env = {"COLORTERM=yes"}}, "48;5;"},
    /* Inside screen, COLORTERM is that of the terminal outside. */
    {{.term = "screen-256color", .env = {"COLORTERM=truecolor", "STY=1"}},
     "48;5;"},
};

TEST_EACH(true_colour_is_used_where_it_is_announced, LENGTH(BACKGROUNDS))
{
    Console *game = yard_play(BACKGROUNDS[_i].setup, "--look=rich");
    yard_settle(game);
    ck_assert_ptr_nonnull(strstr(game->raw.items, BACKGROUNDS[_i].sequence));
    ck_assert_ptr_null(strstr(game->raw.items, SLOT));
    ck_assert_ptr_null(strstr(game->raw.items, "too few colours"));
    seat_leave(game);
}
END_TEST
