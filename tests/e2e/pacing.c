/* Slow lines, distant lines, and the queries that tell them apart. How fast
 * all this is, is for tests/bench to say. */
#include "e2e/yard.h"

#define QUERY "\033[5n"

static int count_queries(const Console *game)
{
    int count = 0;
    for (const char *at = game->raw.items; (at = strstr(at, QUERY)); at++)
        count++;
    return count;
}

TEST(a_slow_line_drops_colour_and_gets_it_back)
{
    Console *game = yard_play((Setup){.baud = 14400}, NULL);
    AWAIT(game, colours_used(game) == 0);
    game->down.baud = 0;
    for (int64_t end = seat_deadline(); colours_used(game) < 256;) {
        console_type(game, "?"); /* large frames show a line's speed */
        seat_pump(game, end, "colour", __FILE__, __LINE__);
    }
    seat_leave(game);
}
END_TEST

TEST(a_look_that_was_asked_for_is_kept)
{
    Console *game = yard_play((Setup){0}, "--baud=19200");
    ck_assert_int_eq(colours_used(game), 0);
    seat_leave(game);
    game = seat_play((Setup){0}, "play", "yard.cfg", "--baud=19200",
                     "--look=plain");
    yard_await_screen(game);
    ck_assert_int_eq(colours_used(game), 8);
    seat_leave(game);
}
END_TEST

TEST_EACH(only_auto_asks, 3)
{
    static const char *const OPTIONS[] = {"--baud=auto", "--baud=off",
                                          "--baud=115200"};
    Console *game = yard_play((Setup){0}, OPTIONS[_i]);
    yard_settle(game);
    ck_assert_int_eq(count_queries(game) > 0, _i == 0);
    seat_leave(game);
}
END_TEST

TEST(a_mute_terminal_is_soon_asked_no_more)
{
    Console *game = yard_play((Setup){.mute = true}, NULL);
    yard_settle(game);
    int asked = count_queries(game);
    yard_settle(game);
    ck_assert_int_eq(count_queries(game), asked);
    ck_assert_int_eq(colours_used(game), 256);
    seat_leave(game);
}
END_TEST

TEST_EACH(the_ptys_speed_counts_until_the_terminal_answers, 2)
{
    Console *game =
        yard_play((Setup){.stty_speed = B19200, .mute = _i}, NULL);
    ck_assert_int_eq(colours_used(game), _i ? 0 : 256);
    seat_leave(game);
}
END_TEST

TEST(a_terminal_that_stops_answering_can_still_be_played)
{
    Console *game = yard_play((Setup){0}, NULL);
    game->mute = true;
    console_type(game, "\014"); /* a whole frame, and so a query */
    yard_type_until(game, "h", "went silent");
    console_type(game, " >>");
    yard_start_stream(game);
    seat_leave(game);
}
END_TEST

/* Its bytes are Esc, which would cancel, 0, which would pick, and n. */
TEST(an_answer_in_pieces_is_no_command)
{
    Console *game = yard_play((Setup){0}, NULL);
    game->mute = true;
    int asked = count_queries(game);
    console_type(game, "1");
    await_text(game, "cancel");
    AWAIT(game, count_queries(game) > asked);
    game->up.baud = 200; /* 50 ms a byte */
    for (const char *at = "\033[0n"; *at; at++)
        console_type(game, (char[]){*at, '\0'});
    game->mute = false;
    console_type(game, "\r");
    await_text(game, "Gold 90");
    await_text(game, "Wave 0/2");
    seat_leave(game);
}
END_TEST

TEST_EACH(no_answer_is_left_for_the_shell, 2)
{
    yard_write();
    Console *game =
        seat_shell((Setup){.round_trip_ms = 300},
                   "trap : INT; \"$GLACIS\" play yard.cfg; "
                   "echo GONE; read -r line; echo \"${#line} long\"");
    yard_await_screen(game);
    console_type(game, ">>");
    yard_start_stream(game);
    /* The help's frame is large, so its query is on the way. */
    console_type(game, "?");
    console_pump(game, 50000);
    console_type(game, _i ? "\003" : "q");
    await_text(game, "GONE");
    console_type(game, "ls\r");
    await_text(game, "\n2 long");
    seat_leave(game);
}
END_TEST

static const struct {
    Setup setup;
    const char *option, *advice;
} ADVICE[] = {
    {{.env = {"SSH_CONNECTION=x"}, .baud = 19200},
     NULL,
     "KeystrokeTiming=no"},
    {{.env = {"SSH_CONNECTION=x", "TMUX=x"}}, NULL, "--baud and its speed."},
    {{.env = {"SSH_CONNECTION=x", "TMUX=x"}}, "--baud=115200", NULL},
    {{.env = {"SSH_CONNECTION=x"}}, NULL, NULL},
    {{.env = {"TMUX=x"}}, NULL, NULL},
};

TEST_EACH(what_may_defeat_the_pacing_is_named_once, LENGTH(ADVICE))
{
    Console *game = yard_play(ADVICE[_i].setup, ADVICE[_i].option);
    if (ADVICE[_i].advice) {
        await_text(game, ADVICE[_i].advice);
        console_type(game, "h");
        await_no_text(game, ADVICE[_i].advice);
    } else {
        yard_settle(game);
        ck_assert(!strstr(game->raw.items, "--baud"));
        ck_assert(!strstr(game->raw.items, "OpenSSH"));
    }
    seat_leave(game);
}
END_TEST
