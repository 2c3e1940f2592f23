/* What must hold on any terminal in terminfo. libvterm can't stand in for
 * most of them, so these look at the bytes, and at the game that is saved. */
#include "base/file.h"
#include "e2e/yard.h"

#include <glob.h>
#include <term.h>

/* They differ in their arrows, in how they move the cursor, or in a quirk. */
static const char *const TERMS[] = {
    "xterm-256color",
    "vt100",
    "vt220",
    "vt52",
    "vt320",
    "linux",
    "ansi",
    "ansi.sys",
    "ansi-nt",
    "cons25",
    "scoansi",
    "sun-type4",
    "h19",
    "h19-a",
    "wy30",
    "wy50",
    "wy60",
    "wy85",
    "adm3a",
    "adm5",
    "tvi925",
    "tvi950",
    "f100",
    "hp2392",
    "hp2621-a",
    "ibm3101",
    "hz1500",
    "hz1520",
    "dg211",
    "d414-unix",
    "vp60",
    "act4",
    "c100",
    "dm1520",
    "cdc721",
    "qnx",
    "att4418",
    "tek4207",
    "mt70",
    "aws",
    "f1720",
    "intext",
    "kaypro",
    "pc-venix",
    "regent",
};

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

/* The output may hold zeroes, as padding. -1 if the text is not there. */
static int last_place_of(const Console *game, const char *text)
{
    const char *padding = strstr(text, "$<");
    int size = (int)(padding ? (size_t)(padding - text) : strlen(text));
    for (int at = game->raw.count - size; at >= 0 && size > 0; at--)
        if (memcmp(game->raw.items + at, text, (size_t)size) == 0)
            return at;
    return -1;
}

static bool was_sent(const Console *game, const char *text)
{
    return last_place_of(game, text) >= 0;
}

static Console *start(Setup setup, const char *player)
{
    del_curterm(cur_term);
    ck_assert_int_eq(setupterm(setup.term, 1, &(int){0}), 0);
    yard_write();
    Console *game = seat_play(setup, "play", "yard.cfg", "--player", player);
    AWAIT(game, was_sent(game, "Lives"));
    return game;
}

/* Builds a tower after each of four moves, and quits. terminfo stores a zero
 * as 0x80. */
static void build_four(Console *game, const char *const moves[4])
{
    char keys[200] = "1";
    size_t size = 1;
    for (int i = 0; i < 4; i++) {
        for (int step = 0; step <= i; step++)
            for (const char *at = moves[i]; *at; at++)
                keys[size++] = (char)(*at == '\200' ? 0 : *at);
        keys[size++] = '\r';
    }
    keys[size++] = 'q';
    line_send(&game->up, keys, size, clock_now());
    await_exit(game, 0);
}

/* The commands to build, from the player's one save. */
static char *builds_of(const char *player)
{
    char *pattern = text_format("%s/players/%s/saves/*", seat_dir(), player);
    glob_t found;
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    char *record = file_read(found.gl_pathv[0], 1, &(Problems){0});
    Writer writer;
    FILE *out = writer_open(&writer);
    for (char *at = record; (at = strstr(at, "build gun ")); at++)
        fprintf(out, "%.*s;", (int)strcspn(at, "\n"), at);
    free(record);
    globfree(&found);
    free(pattern);
    return writer_close(&writer);
}

static void check_left_as_found(const Console *game)
{
    static const char *const MODES[][2] = {
        {"smcup", "rmcup"}, {"civis", "cnorm"}, {"smkx", "rmkx"},
        {"smacs", "rmacs"}, {"smir", "rmir"},   {"rmam", "smam"}};
    ck_assert(console_modes_restored(game));
    for (int i = 0; i < LENGTH(MODES); i++) {
        const char *off = capability(MODES[i][1]);
        int on_at = last_place_of(game, capability(MODES[i][0]));
        ck_assert_msg(!*off || on_at <= last_place_of(game, off),
                      "%s was left on", MODES[i][0]);
    }
}

static void check_queries(const Console *game)
{
    static const char *const OURS[] = {"\033[5n", "\033[6n", "\033]4",
                                       "\033[?1000h", "\033[?2004h"};
    bool is_ansi =
        strncmp(capability("cup"), "\033[", 2) == 0 && tigetnum("xmc") <= 0;
    ck_assert(was_sent(game, OURS[0]) == is_ansi);
    for (int i = 0; i < LENGTH(OURS); i++)
        ck_assert(is_ansi || !was_sent(game, OURS[i]));
}

TEST_EACH(each_arrow_moves_as_its_letter_does, LENGTH(TERMS))
{
    static const char *const LETTERS[] = {"k", "l", "j", "h"};
    static const char *const ARROWS[] = {"kcuu1", "kcuf1", "kcud1", "kcub1"};
    Console *by_letters = start((Setup){.term = TERMS[_i]}, "letters");
    build_four(by_letters, LETTERS);
    Console *game = start((Setup){.term = TERMS[_i]}, "arrows");
    const char *moves[4];
    for (int i = 0; i < 4; i++)
        moves[i] =
            *capability(ARROWS[i]) ? capability(ARROWS[i]) : LETTERS[i];
    build_four(game, moves);

    char *expected = builds_of("letters"), *built = builds_of("arrows");
    ck_assert_ptr_nonnull(strstr(expected, "build gun 13 12"));
    ck_assert_str_eq(built, expected);
    check_queries(game);
    check_left_as_found(game);
    free(expected);
    free(built);
    console_free(by_letters);
    console_free(game);
}
END_TEST

TEST(where_left_is_backspace_it_erases_text_and_ctrl_r_redraws)
{
    Console *game = start((Setup){.term = "wy60"}, "ann");
    int first = last_place_of(game, "Lives");
    console_type(game, ":build gun 1 29\b\r\022");
    AWAIT(game, last_place_of(game, "Lives") > first);
    console_type(game, "q");
    await_exit(game, 0);
    char *built = builds_of("ann");
    ck_assert_str_eq(built, "build gun 1 2;");
    free(built);
    console_free(game);
}
END_TEST

TEST_EACH(no_effect_is_sent_where_it_would_take_up_a_cell, 2)
{
    Console *game = start((Setup){.term = _i ? "tvi925" : "adm5"}, "ann");
    ck_assert_int_gt(tigetnum("xmc"), 0);
    console_type(game, "1\rq");
    await_exit(game, 0);
    ck_assert(!was_sent(game, capability("smso")));
    ck_assert(!was_sent(game, capability("smul")));
    console_free(game);
}
END_TEST

/* A VT100 asks for time by XOFF, and needs padding only if that is ignored.
 * Clearing takes it 50 ms, which is about 50 bytes at this speed. */
TEST_EACH(a_terminal_that_cannot_ask_for_time_is_given_padding, 2)
{
    static const char PADDING[40];
    yard_write();
    Console *game =
        seat_shell((Setup){.term = "vt100", .stty_speed = B9600},
                   _i ? "stty -ixon; exec \"$GLACIS\" play yard.cfg"
                      : "stty ixon; exec \"$GLACIS\" play yard.cfg");
    yard_await_screen(game);
    const char *after = game->raw.items + last_place_of(game, "\033[H\033[J");
    ck_assert_int_eq(memcmp(after + 6, PADDING, sizeof PADDING) == 0, _i);
    seat_leave(game);
}
END_TEST

/* This one takes far more bytes than the painter estimates. A busy machine
 * can only make the game send less. */
TEST(a_mute_terminal_is_sent_no_more_than_its_speed)
{
    Setup setup = {.term = "hp2392", .stty_speed = B9600};
    int64_t started_at = clock_now();
    Console *game = seat_play(setup, NULL);
    AWAIT(game, game->raw.count > 3500);
    int64_t late = 3500L * SECOND / 960 - (clock_now() - started_at);
    ck_assert_int_le(late, 3 * SECOND / 2);
    seat_leave(game);
}
END_TEST

/* An ADM-3A wraps as soon as the last column is written, and so would scroll
 * after the last cell. This follows its cursor. */
static bool would_scroll_an_adm3a(const Console *game)
{
    int x = 0, y = 0;
    for (int i = 0; i < game->raw.count && y < 24; i++) {
        const char *at = game->raw.items + i;
        if (*at == '\033') {
            ck_assert_int_eq(at[1], '=');
            y = at[2] - ' ';
            x = at[3] - ' ';
            i += 3;
        } else if (*at == '\032' || *at == '\036') {
            x = y = 0;
        } else {
            x = *at == '\r' ? 0 : x + (*at >= ' ' || *at == '\f');
            x -= *at == '\b';
            y += (*at == '\n') - (*at == '\v') + x / 80;
            x %= 80;
        }
    }
    return y >= 24;
}

TEST(the_last_cell_does_not_scroll_the_screen)
{
    Console *game = start((Setup){.term = "adm3a"}, "ann");
    AWAIT(game, was_sent(game, "quit"));
    console_type(game, ":");
    for (int i = 0; i < 100; i++)
        console_type(game, "x");
    console_type(game, "\r?q");
    await_exit(game, 0);
    ck_assert(!would_scroll_an_adm3a(game));
    console_free(game);
}
END_TEST

TEST_EACH(a_pc_terminal_is_sent_cp437, 3)
{
    static const char *const NAMES[] = {"ansi", "ansi.sys", "TERM=syncterm"};
    yard_write();
    Setup setup = {.term = NAMES[_i], .env = {_i == 2 ? NAMES[_i] : NULL}};
    Console *game = seat_play(setup, "play", "yard.cfg", "--look=plain");
    AWAIT(game, was_sent(game, "\263")); /* │ */
    console_type(game, ":é日z");
    AWAIT(game, was_sent(game, "\202") && was_sent(game, "??z"));
    /* Neither the glyphs nor their bytes in CP437 may come as UTF-8. */
    ck_assert(!was_sent(game, "│") && !was_sent(game, "é"));
    ck_assert(!was_sent(game, "\302\263") && !was_sent(game, "\302\202"));
    seat_leave(game);
}
END_TEST

/* A description of our own, since few systems have one with Sync yet. */
TEST(a_frame_is_shown_all_at_once_where_terminfo_says_how)
{
    yard_write();
    seat_write("new.ti", "new|with Sync,\n"
                         "\tSync=\\E[?2026%?%p1%{1}%-%tl%eh%;, use=xterm,\n");
    Console *game =
        seat_shell((Setup){0}, "tic -x -o ti new.ti && TERMINFO=$PWD/ti "
                               "TERM=new exec \"$GLACIS\" play yard.cfg");
    yard_await_screen(game);
    AWAIT(game, was_sent(game, "\033[?2026l"));
    ck_assert_int_lt(strstr(game->raw.items, "\033[?2026h") - game->raw.items,
                     last_place_of(game, "Lives"));
    console_type(game, "q");
    await_exit(game, 0);
    ck_assert_int_gt(last_place_of(game, "\033[?2026l"),
                     last_place_of(game, "\033[?2026h"));
    console_free(game);
}
END_TEST

/* libvterm has rows of double size. With no answers, nothing shows that. */
TEST_EACH(a_vt100_that_has_large_letters_shows_the_title_in_them, 2)
{
    Setup setup = {.term = "vt100", .mute = !_i};
    Console *game = seat_play(setup, NULL);
    await_text(game, "Campaign");
    await_text(game, "q quit");
    VTermState *state = vterm_obtain_state(game->vterm);
    AWAIT(game, vterm_state_get_lineinfo(state, 1)->doubleheight == 2 * _i);
    if (_i) {
        ck_assert_int_eq(console_cell(game, 17, 0).glyph, 'G');
        ck_assert_int_eq(console_cell(game, 22, 1).glyph, 'S');
    }
    console_type(game, "\r");
    await_no_text(game, "Skirmish");
    AWAIT(game, !vterm_state_get_lineinfo(state, 0)->doublewidth &&
                    !vterm_state_get_lineinfo(state, 1)->doublewidth);
    seat_leave(game);
}
END_TEST

TEST_EACH(a_serial_line_has_the_size_that_the_terminal_or_terminfo_gives, 2)
{
    yard_write();
    Setup setup = {.term = _i ? "vt100-w" : "vt100", .width = 132};
    Console *game = seat_shell(
        setup, _i ? "stty rows 0 cols 0; exec \"$GLACIS\" --baud off play "
                    "yard.cfg"
                  : "stty rows 0 cols 0; exec \"$GLACIS\" play yard.cfg");
    VTermPos where;
    AWAIT(game, console_find(game, "q quit", &where) && where.col > 80);
    seat_leave(game);
}
END_TEST
