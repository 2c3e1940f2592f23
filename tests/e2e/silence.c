/* Lines that stop, and lines that only seem to. The arithmetic is tested in
 * tests/term/pacer.c, and a real link in tests/host/dead_link.c. */
#include "e2e/yard.h"
#include "term/terminal.h"

TEST(a_line_held_by_xoff_pauses_the_game)
{
    Console *game = yard_play((Setup){.term = "vt100"}, NULL);
    yard_settle(game);
    seat_linger(game, SECOND / 5); /* a write that is held holds the game */
    console_type(game, "\023<<n");
    seat_linger(game, 4 * SECOND);
    console_type(game, "\021");
    await_text(game, "went silent");
    await_text(game, "Paused");
    await_text(game, "Lives 9999");
    seat_leave(game);
}
END_TEST

TEST(a_silent_line_is_sent_nothing_more)
{
    Console *game = yard_play((Setup){0}, NULL);
    console_type(game, "<<n");
    game->mute = true;
    /* Nothing else is sent once answers are late. */
    int sent;
    do {
        sent = game->raw.count;
        seat_linger(game, 5 * SECOND / 2);
    } while (game->raw.count > sent);
    seat_linger(game, SECOND);
    ck_assert_int_eq(game->raw.count, sent);
    seat_leave(game);
}
END_TEST

static void pump_all(Console **games, int count, int64_t microseconds)
{
    for (int64_t end = clock_now() + microseconds; clock_now() < end;)
        for (int i = 0; i < count; i++)
            console_pump(games[i], SECOND / 500);
}

/* Side by side, since each must be watched for longer than a silence. */
TEST(slow_far_and_mute_terminals_play_on_and_a_waiting_game_is_not_asked)
{
    static const Setup SETUPS[] = {
        {0}, {.baud = 2400}, {.round_trip_ms = 2000}, {.mute = true}};
    Console *games[LENGTH(SETUPS)], *waiting = yard_play(SETUPS[0], NULL);
    seat_linger(waiting, SECOND / 5);
    int sent = waiting->raw.count;
    games[0] = waiting;
    for (int i = 1; i < LENGTH(games); i++) {
        games[i] = seat_play(SETUPS[i], "play", "yard.cfg");
        console_type(games[i], "<<n");
    }
    pump_all(games, LENGTH(games), 8 * SECOND);
    ck_assert_int_eq(waiting->raw.count, sent);
    for (int i = 0; i < LENGTH(games); i++) {
        ck_assert_msg(!strstr(games[i]->raw.items, "Paused"),
                      "line %d was taken for dead", i);
        ck_assert(strstr(games[i]->raw.items, "Lives"));
        console_free(games[i]);
    }
}
END_TEST

TEST(a_slow_ssh_line_that_goes_silent_is_told_of_chaff)
{
    Console *game =
        yard_play((Setup){.env = {"SSH_CONNECTION=x"}, .baud = 19200}, NULL);
    await_text(game, "Slow line.");
    game->mute = true;
    console_type(game, "\014");
    yard_type_until(game, "h", "try ssh -o ObscureKeystrokeTiming=no");
    seat_leave(game);
}
END_TEST
