/* The game on each kind and size of terminal, and the keys that they send. */
#include "base/random.h"
#include "e2e/yard.h"
#include "term/painter.h"
#include "term/terminal.h"

#include <signal.h>
#include <sys/ioctl.h>

static const struct {
    const char *name;
    int colours;
    bool is_emulator;
} TERMS[] = {
    {"xterm", 8, true},           {"xterm-256color", 256, true},
    {"tmux-256color", 256, true}, {"screen", 8, true},
    {"linux", 8, true},           {"rxvt-unicode", 8, true},
    {"putty", 8, true},           {"vt100", 0, false},
    {"vt220", 0, false},
};

static bool is_seven_bit(const Console *game)
{
    EACH (const char, byte, game->raw)
        if (*byte & 0x80)
            return false;
    return true;
}

TEST_EACH(a_game_can_be_played_on_every_terminal, LENGTH(TERMS))
{
    bool is_emulator = TERMS[_i].is_emulator;
    Console *game = yard_play((Setup){.term = TERMS[_i].name}, NULL);
    AWAIT(game, colours_used(game) == TERMS[_i].colours);
    AWAIT(game, game->mouse_on == is_emulator);
    ck_assert_ptr_null(strstr(game->raw.items, "unknown"));

    if (TERMS[_i].colours < 256) /* the rich look has no rule there */
        await_text(game, "│");

    console_type(game, UP_KEY "\033OC1\r");
    await_text(game, "Gold 90");
    AWAIT(game, console_cell(game, 2 * 16, 1 + 9).glyph == 'G');
    console_type(game, "x>>n");
    await_text(game, "Wave 1 cleared");
    await_text(game, "Lives 9999");

    console_type(game, "q");
    yard_await_tidy_exit(game, 0);
    ck_assert(is_seven_bit(game) == !is_emulator);
    ck_assert(!strstr(game->raw.items, "\033[?100") == !is_emulator);
    ck_assert(!strstr(game->raw.items, "\033[?2004") == !is_emulator);
    console_free(game);
}
END_TEST

/* Whatever ncurses has done to save bytes, a repaint must change nothing. */
TEST_EACH(the_screen_is_true_after_many_frames, LENGTH(TERMS))
{
    Console *game = yard_play((Setup){.term = TERMS[_i].name}, NULL);
    console_type(game, "JL1\rx>>>");
    yard_start_stream(game);
    AWAIT(game, number_after(game, "Lives") < 9990);
    console_type(game, " ");
    yard_settle(game);
    char *before = text_format("%s", console_text(game));

    vterm_input_write(game->vterm, "\033#8", 3); /* fills it with E */
    console_type(game, "\014");
    AWAIT(game, strcmp(console_text(game), before) == 0);
    free(before);
    seat_leave(game);
}
END_TEST

TEST_EACH(an_unknown_terminal_gets_a_safe_one_and_is_told_once, 3)
{
    static const char *const SETTINGS[] = {"TERM=xterm-of-2040", "TERM",
                                           "TERM=\033]0;%s\a../x"};
    Console *game = yard_play((Setup){.env = {SETTINGS[_i]}}, NULL);
    await_text(game, "is unknown here");
    console_type(game, "1\r");
    await_text(game, "Gold 90");
    await_no_text(game, "unknown");
    ck_assert_ptr_null(strstr(game->raw.items, "\033]0"));
    seat_leave(game);
}
END_TEST

TEST_EACH(without_a_terminal_it_says_so, 2)
{
    Console *shell = seat_shell((Setup){0}, _i ? "\"$GLACIS\" </dev/null"
                                               : "\"$GLACIS\" >/dev/null");
    await_text(shell, "needs a terminal");
    yard_await_tidy_exit(shell, 1);
    console_free(shell);
}
END_TEST

TEST(a_terminal_that_cannot_move_its_cursor_is_refused)
{
    Console *game = seat_play((Setup){.term = "tty33"}, NULL);
    await_text(game, "can't move its cursor");
    yard_await_tidy_exit(game, 1);
    console_free(game);
}
END_TEST

TEST_EACH(output_is_seven_bit_without_a_utf8_locale, 3)
{
    static const char *const SETTINGS[] = {"LANG=C", "LANG=zz_ZZ.UTF-8",
                                           "LC_ALL=POSIX"};
    Console *game = yard_play((Setup){.env = {SETTINGS[_i]}}, NULL);
    console_type(game, "1\r:жé");
    await_text(game, "Gold 90");
    await_text(game, "??");
    ck_assert(is_seven_bit(game));
    seat_leave(game);
}
END_TEST

static const struct {
    Setup setup;
    const char *option;
    int colours;
} LOOKS[] = {
    {{.env = {"NO_COLOR=1"}}, NULL, 0},
    {{.env = {"NO_COLOR="}}, NULL, 256},
    {{.env = {"NO_COLOR=1"}}, "--look=plain", 8},
    {{.term = "xterm"}, "--look=rich", 8},
    {{.term = "rxvt-unicode"}, "--look=rich", 8},
    {{.term = "vt100"}, "--look=rich", 0},
};

/* The cursor is told by colour alone in the rich look, and must show in any.
 */
TEST_EACH(colour_follows_the_terminal_and_the_players_wish, LENGTH(LOOKS))
{
    Console *game = yard_play(LOOKS[_i].setup, LOOKS[_i].option);
    if (LOOKS[_i].setup.term)
        await_text(game, "too few colours");
    yard_settle(game);
    ck_assert_int_eq(colours_used(game), LOOKS[_i].colours);
    ck_assert(
        cells_differ(console_cell(game, 30, 11), console_cell(game, 32, 11)));
    seat_leave(game);
}
END_TEST

TEST_EACH(a_setting_overrules_the_environment_but_not_the_terminal, 2)
{
    yard_write_settings("look = \"plain\"; glyphs = \"unicode\";");
    Console *game = yard_play(
        (Setup){.term = _i ? "vt220" : NULL, .env = {"NO_COLOR=1", "LANG=C"}},
        NULL);
    yard_settle(game);
    ck_assert_int_eq(colours_used(game), _i ? 0 : 8);
    ck_assert(is_seven_bit(game) == _i);
    seat_leave(game);
}
END_TEST

/* In Turkish, the small I is ı and the capital i is İ. */
TEST(names_fold_the_same_in_a_turkish_locale)
{
    seat_write("ice.cfg",
               "format = 1; name = \"Ice\"; gold = 100;\n"
               "routes = ( { points = ( [0, 0], [29, 0] ); } );\n"
               "towers = ( { name = \"Ice\"; cost = 30; range = 1;\n"
               "  cooldown = 5; shot = { damage = 1; speed = 9; reach = 1; };"
               " } );\n");
    Console *game = seat_shell(
        (Setup){0}, "localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8 && "
                    "export LOCPATH=$PWD LANG=tr_TR.UTF-8 && "
                    "\"$GLACIS\" play ice.cfg --player IVAN --dir . && "
                    "echo \"<$(ls players)>\"");
    await_text(game, "Gold 100");
    console_type(game, ":BUILD ice 1 1\r");
    await_text(game, "Gold 70");
    ck_assert(!is_seven_bit(game)); /* so the locale was found */
    console_type(game, "q");
    await_text(game, "<ivan>");
    console_free(game);
}
END_TEST

TEST(eight_bit_answers_and_keys_are_understood)
{
    Console *game = yard_play((Setup){.term = "vt220", .mute = true}, NULL);
    game->mute = false;
    console_type(game, "\2330n\233A\217C1\r");
    await_text(game, "Gold 90");
    AWAIT(game, console_cell(game, 2 * 16, 1 + 9).glyph == 'G');
    await_text(game, "Wave 0/2");
    seat_leave(game);
}
END_TEST

TEST(a_small_window_pauses_the_game_and_says_what_it_needs)
{
    Console *game = yard_play((Setup){0}, NULL);
    console_type(game, ">>");
    yard_start_stream(game);
    console_resize(game, 79, 24);
    await_text(game, "80x24");
    await_text(game, "79x24");
    console_resize(game, 80, 24);
    await_text(game, "Paused");
    seat_leave(game);
}
END_TEST

TEST(a_key_typed_after_a_resize_meets_the_new_size)
{
    Console *game = yard_play((Setup){0}, NULL);
    console_resize(game, 40, 12);
    await_text(game, "Too small");
    kill(game->pid, SIGSTOP);
    console_resize(game, 80, 24);
    console_type(game, "1");
    seat_linger(game, SECOND / 20);
    kill(game->pid, SIGCONT);
    await_text(game, "Esc cancel");
    seat_leave(game);
}

TEST(a_storm_of_resizes_is_survived)
{
    Console *game = yard_play((Setup){0}, NULL);
    Random random = {5};
    console_type(game, "L1\r");
    await_text(game, "Gold 90");
    for (int i = 0; i < 200; i++) {
        /* Only the pty changes: libvterm itself can't stand some of this. */
        int most = i % 20 ? 200 : 60000;
        struct winsize size = {
            .ws_row = (unsigned short)random_below(&random, most),
            .ws_col = (unsigned short)random_below(&random, most)};
        ioctl(game->pty, TIOCSWINSZ, &size);
        console_pump(game, 2000);
    }
    console_resize(game, 80, 24);
    console_type(game, "x");
    yard_settle(game);
    await_text(game, "Gold 90");
    seat_leave(game);
}
END_TEST

TEST_EACH(the_real_size_counts_and_a_serial_line_is_80_by_24, 2)
{
    yard_write();
    Setup setup = {.env = {"LINES=10", "COLUMNS=300"}};
    Console *game = seat_shell(
        setup, _i ? "stty rows 0 cols 0; exec \"$GLACIS\" play yard.cfg"
                  : "exec \"$GLACIS\" play yard.cfg");
    VTermPos where;
    AWAIT(game, console_find(game, "q quit", &where));
    ck_assert_int_eq(where.row, 23);
    console_resize(game, 100, 30);
    AWAIT(game, console_find(game, "q quit", &where) && where.row == 29);
    seat_leave(game);
}
END_TEST

TEST(a_large_terminal_gets_the_double_size_board)
{
    Console *game = yard_play((Setup){.width = 140, .height = 44}, NULL);
    AWAIT(game, console_cursor(game).col == 4 * 15);
    console_type(game, "lj");
    AWAIT(game, console_cursor(game).col == 4 * 16 &&
                    console_cursor(game).row == 1 + 2 * 11);
    seat_leave(game);
}
END_TEST

TEST_EACH(escape_works_alone_whether_or_not_the_terminal_answers, 2)
{
    Console *game = yard_play((Setup){.mute = _i}, NULL);
    console_type(game, "1");
    await_text(game, "cancel");
    console_type(game, ESCAPE_KEY);
    await_no_text(game, "cancel");
    seat_leave(game);
}
END_TEST

TEST(foreign_letters_pastes_and_unknown_keys_fire_no_commands)
{
    Console *game = yard_play((Setup){0}, NULL);
    /* The low bytes of the first three are n, q and 1. */
    console_type(game, "ѮѱıéñЙ\316\321\033[15~\033OP\033[1;2R");
    console_paste(game, "1\rn\033[Aq");
    yard_settle(game);
    await_text(game, "Wave 0/2");
    await_text(game, "Gold 100");
    console_type(game, ":");
    console_paste(game, "build gun 1 1");
    console_type(game, "\r");
    await_text(game, "Gold 90");
    seat_leave(game);
}
END_TEST

TEST(keys_bring_no_ticks)
{
    Console *game = yard_play((Setup){0}, NULL);
    int64_t called_at = clock_now();
    console_type(game, "n");
    while (number_after(game, "Lives") != 9998) {
        console_type(game, "hlhlhlhl");
        seat_pump(game, called_at + 60000000, "a leak", __FILE__, __LINE__);
    }
    /* 22 tiles at 9 a second. A busy machine can only make it longer. */
    ck_assert_int_ge(clock_now() - called_at, 22 * 1000000 / 9 - 50000);
    seat_leave(game);
}
END_TEST

TEST_EACH(the_mouse_works_in_both_protocols, 2)
{
    Console *game = yard_play((Setup){.term = "screen"}, NULL);
    AWAIT(game, game->mouse_on);
    if (_i)
        vterm_input_write(game->vterm, "\033[?1006l", 8);
    click_text(game, "Gun");
    console_point(game, 2 * 3, 1 + 4);
    AWAIT(game, console_cell(game, 2 * 3, 1 + 4).glyph == 'G');
    console_click(game, 2 * 25, 1 + 12);
    await_text(game, "Gold 90");
    AWAIT(game, console_cell(game, 2 * 25, 1 + 12).glyph == 'G');
    seat_leave(game);
}
END_TEST

TEST(the_mouse_works_inside_tmux)
{
    yard_write();
    /* The server goes when its client does, even if this test fails. */
    seat_write("tmux.conf", "set -g status off\n"
                            "set -g exit-unattached on\n"
                            "set -g default-shell /bin/sh\n");
    Console *game =
        seat_shell((Setup){0}, "exec tmux -S socket -f tmux.conf new-session "
                               "'exec \"$GLACIS\" play yard.cfg --dir .'");
    yard_await_screen(game);
    AWAIT(game, game->mouse_on);
    click_text(game, "Gun");
    console_click(game, 2 * 25, 1 + 12);
    await_text(game, "Gold 90");
    AWAIT(game, console_cell(game, 2 * 25, 1 + 12).glyph == 'G');
    console_type(game, "q");
    await_exit(game, 0);
    console_free(game);
}
END_TEST
