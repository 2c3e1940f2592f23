/* Redefining a terminal's colours, and putting them back. libvterm can't, so
 * the test answers for it and keeps the palette as rxvt would: with no reset.
 */
#include "e2e/yard.h"
#include "term/slots.h"

#include <signal.h>

#define SLOT "\033]4;"
#define QUERIES SLOT "16;?\033\\\033[5n"

/* xterm is sent two digits for each, and rxvt four. */
static int read_colour(const char *text)
{
    int colour = 0;
    for (int i = 0; i < 3; i++) {
        colour = colour << 8 |
                 (int)strtol((char[]){text[0], text[1], 0}, NULL, 16);
        text += strcspn(text, "/") + (i < 2);
    }
    return colour;
}

static int count_changed(const Console *game)
{
    bool changed[SLOTS] = {false};
    for (char *at = game->raw.items; (at = strstr(at, SLOT));) {
        int slot = (int)strtol(at + strlen(SLOT), &at, 10);
        if (!strstr(at, "\033\\") || strncmp(at, ";rgb:", 5) != 0)
            continue;
        ck_assert(slot >= FIRST_SLOT && slot < SLOTS);
        changed[slot] = read_colour(at + 5) != slot_usual(slot);
    }
    int count = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        count += changed[slot];
    return count;
}

static Console *play_answering(Setup setup)
{
    setup.mute = true;
    yard_write();
    Console *game = seat_play(setup, "play", "yard.cfg");
    AWAIT(game, strstr(game->raw.items, QUERIES));
    game->mute = false;
    console_type(game, SLOT "16;rgb:0000/0000/0000\033\\\033[0n");
    yard_await_screen(game);
    yard_settle(game);
    await_text(game, "Gold 100"); /* none of it was taken for keys */
    return game;
}

TEST(the_usual_colours_are_xterms)
{
    ck_assert_int_eq(slot_usual(16), 0x000000);
    ck_assert_int_eq(slot_usual(67), 0x5f87af);
    ck_assert_int_eq(slot_usual(231), 0xffffff);
    ck_assert_int_eq(slot_usual(232), 0x080808);
    ck_assert_int_eq(slot_usual(255), 0xeeeeee);
}
END_TEST

TEST_EACH(the_palette_is_put_back_at_the_end_and_after_a_crash, 4)
{
    Console *game = play_answering(
        (Setup){.term = _i % 2 ? "rxvt-unicode-256color" : NULL,
                .env = {"ASAN_OPTIONS=handle_abort=0",
                        "UBSAN_OPTIONS=handle_abort=0"}});
    ck_assert_int_gt(count_changed(game), 5);
    kill(game->pid, _i / 2 ? SIGABRT : SIGTERM);
    await_exit(game, _i / 2 ? CONSOLE_SIGNALLED + SIGABRT : 0);
    ck_assert_int_eq(count_changed(game), 0);
    console_free(game);
}
END_TEST

/* With no shell to stop for, the game leaves the terminal and comes back. */
TEST(ctrl_z_puts_the_palette_back_and_then_sets_it_again)
{
    Console *game = play_answering((Setup){.term = "rxvt-unicode-256color"});
    console_type(game, "\032");
    await_text(game, "Paused");
    yard_settle(game);
    ck_assert_int_gt(count_changed(game), 5);
    char *reset = strstr(game->raw.items, "\033]104");
    ck_assert_ptr_nonnull(reset);
    ck_assert_ptr_null(strstr(reset, QUERIES));
    *reset = '\0';
    ck_assert_int_eq(count_changed(game), 0);
    seat_leave(game);
}
END_TEST

TEST_EACH(it_is_left_alone_by_a_setting_or_with_no_answer, 2)
{
    yard_write_settings(_i ? "palette = false;" : "");
    Console *game =
        _i ? play_answering((Setup){0}) : yard_play((Setup){0}, NULL);
    yard_settle(game);
    console_type(game, "q");
    await_exit(game, 0);
    ck_assert_ptr_null(strstr(game->raw.items, ";rgb:"));
    console_free(game);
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

TEST(direct_colour_is_rich_with_no_palette)
{
    Console *game = yard_play((Setup){.term = "xterm-direct"}, "--look=rich");
    yard_settle(game);
    ck_assert_ptr_nonnull(strstr(game->raw.items, "48:2:"));
    ck_assert_ptr_null(strstr(game->raw.items, SLOT));
    ck_assert_ptr_null(strstr(game->raw.items, "too few colours"));
    seat_leave(game);
}
END_TEST
