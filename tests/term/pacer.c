/* The pacer against a line in made-up time, with frames of 900 bytes
 * wanted 30 times a second. */
#include "term/pacer.h"

#include "base/number.h"
#include "support/line.h"
#include "support/test.h"

enum { MILLISECOND = 1000, SECOND = 1000000, FRAME = 900 };

static Pacer pacer;
static Line down, up;
static int64_t now = SECOND;
static int frames, queries, bytes_sent, answers_to_lose;
static int frame_bytes = FRAME;
static bool stalled;
static int64_t silent_at; /* when the link was first taken for dead */

static void send_query(void)
{
    line_send(&down, "????", 4, now);
    queries++;
}

static void draw(void)
{
    static const char PICTURE[FRAME];
    if (pacer_before_frame(&pacer, now)) {
        send_query();
        return;
    }
    int bytes = MIN(frame_bytes, pacer_budget(&pacer, now));
    line_send(&down, PICTURE, (size_t)bytes, now);
    frames++;
    bytes_sent += bytes;
    if (pacer_after_frame(&pacer, bytes, now))
        send_query();
}

static void carry(void)
{
    for (Packet packet; !stalled && line_receive(&down, now, &packet);) {
        if (packet.bytes[0] == '?' && answers_to_lose-- <= 0)
            line_send(&up, "!", 1, now);
        free(packet.bytes);
    }
    for (Packet packet; line_receive(&up, now, &packet); free(packet.bytes))
        pacer_hear_answer(&pacer, now);
}

/* The counts and the lag then cover just this time. */
static void play(int seconds)
{
    static int64_t next_tick;
    frames = queries = bytes_sent = 0;
    down.lag = 0;
    for (int i = 0; i < seconds * 1000; i++, now += MILLISECOND) {
        carry();
        if (pacer_watch(&pacer, now))
            send_query();
        if (pacer.pace == PACE_SILENT && !silent_at)
            silent_at = now;
        if (now >= next_tick && pacer_room_at(&pacer, now) <= now) {
            draw();
            next_tick = now + SECOND / 30;
        }
    }
}

static void set_line(int baud, int round_trip_ms)
{
    down.baud = baud;
    down.delay = up.delay = round_trip_ms * MILLISECOND / 2;
}

static const struct {
    int baud, round_trip_ms;
    int lag_ms, frames_in_10s;
    Shed shed;
} LINES[] = {
    {0, 0, 0, 290, SHED_NOTHING},         {0, 300, 0, 290, SHED_NOTHING},
    {0, 1200, 0, 290, SHED_NOTHING},      {115200, 0, 600, 100, SHED_NOTHING},
    {38400, 0, 600, 30, SHED_DECORATION}, {9600, 0, 600, 20, SHED_COLOUR},
    {9600, 300, 600, 20, SHED_COLOUR},    {2400, 0, 2000, 4, SHED_COLOUR},
};

static void check_on_line(int index)
{
    set_line(LINES[index].baud, LINES[index].round_trip_ms);
    play(200); /* what was in flight on a faster line must drain */
    play(10);
    ck_assert_int_le(down.lag, LINES[index].lag_ms * MILLISECOND);
    ck_assert_int_ge(frames, LINES[index].frames_in_10s);
}

TEST_EACH(it_keeps_up_with_any_line, LENGTH(LINES))
{
    pacer_start(&pacer, BAUD_AUTO, now);
    check_on_line(_i);
    ck_assert_int_eq(pacer.shed, LINES[_i].shed);
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

TEST_EACH(it_follows_any_change_of_line, LENGTH(LINES) * LENGTH(LINES))
{
    pacer_start(&pacer, BAUD_AUTO, now);
    check_on_line(_i / LENGTH(LINES));
    check_on_line(_i % LENGTH(LINES));
    if (down.baud == 0)
        ck_assert_int_eq(pacer.shed, SHED_NOTHING);
}
END_TEST

TEST_EACH(small_frames_share_a_query_until_the_line_slows, 2)
{
    frame_bytes = 120;
    pacer_start(&pacer, BAUD_AUTO, now);
    check_on_line(_i);
    ck_assert_int_le(queries, frames / 4);
    check_on_line(5);
    ck_assert_int_eq(pacer.shed, SHED_COLOUR);
    check_on_line(_i);
    ck_assert_int_eq(pacer.shed, SHED_NOTHING);
}
END_TEST

TEST(a_slow_line_is_not_flooded_at_the_start)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    set_line(2400, 0);
    play(10);
    ck_assert_int_le(down.lag, 2 * SECOND);
}
END_TEST

/* SSH may put the first query and the first frame in one packet. Both answers
 * then come at once, as they would from a line that is fast and far. */
TEST_EACH(first_answers_that_come_together_do_not_make_a_slow_line_dead, 3)
{
    static const int BAUDS[] = {1200, 2400, 9600};
    pacer_start(&pacer, BAUD_AUTO, now);
    set_line(BAUDS[_i], 0);
    draw();
    draw();
    EACH (Packet, packet, down.packets)
        packet->arrives_at = down.free_at;
    now += SECOND / 4;
    for (int i = 0; i < 7; i++)
        draw(); /* a whole screen, to a terminal that seems mute */
    int64_t flood = down.lag;
    now = line_next(&down);
    play(200);
    ck_assert_int_eq(silent_at, 0);
    ck_assert_int_le(down.lag, flood);
    ck_assert_int_eq(pacer.shed, SHED_COLOUR);
}
END_TEST

TEST(a_mute_terminal_is_left_alone_and_unpaced)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    answers_to_lose = 1000;
    play(1);
    ck_assert_int_ge(frames, 28);
    play(10);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_eq(bytes_sent, frames * FRAME);
    ck_assert_int_lt(pacer_expects_until(&pacer), now);
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

TEST(a_late_first_answer_turns_pacing_on)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    stalled = true;
    play(3);
    stalled = false;
    play(1);
    check_on_line(5);
}
END_TEST

TEST(a_stall_piles_up_little_and_is_forgotten)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    play(1);
    stalled = true;
    play(30);
    ck_assert_int_le(bytes_sent, 5 * FRAME);
    stalled = false;
    check_on_line(0);
    ck_assert_int_eq(pacer.shed, SHED_NOTHING);
}
END_TEST

TEST_EACH(a_lost_answer_is_written_off, LENGTH(LINES))
{
    pacer_start(&pacer, BAUD_AUTO, now);
    check_on_line(_i);
    answers_to_lose = 1;
    check_on_line(_i);
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

static const struct {
    int baud, round_trip_ms;
    int notice_ms; /* the longest from its death until that is known */
} POOR_LINES[] = {
    {0, 0, 3400},    {0, 300, 3700},    {0, 2000, 5600}, {9600, 0, 3800},
    {2400, 0, 4500}, {2400, 300, 5000}, {1200, 0, 6000}, {300, 0, 14000},
};

TEST_EACH(only_a_dead_link_is_silent_and_only_while_it_is_dead,
          2 * LENGTH(POOR_LINES))
{
    frame_bytes = _i % 2 ? FRAME : 10;
    pacer_start(&pacer, BAUD_AUTO, now);
    pacer_allow(&pacer, 40);
    set_line(POOR_LINES[_i / 2].baud, POOR_LINES[_i / 2].round_trip_ms);
    for (int death = 0; death < 2; death++) {
        play(120);
        ck_assert_int_eq(silent_at, 0);
        int64_t died_at = now;
        stalled = true;
        play(20);
        ck_assert_int_ge(silent_at - died_at, 2900 * MILLISECOND);
        ck_assert_int_le(silent_at - died_at,
                         POOR_LINES[_i / 2].notice_ms * MILLISECOND);
        play(100);
        ck_assert_int_eq(bytes_sent + queries, 0);
        ck_assert(pacer_alarm_at(&pacer) == INT64_MAX);
        stalled = false;
        play(5);
        ck_assert_int_ne(pacer.pace, PACE_SILENT);
        silent_at = 0;
    }
}
END_TEST

TEST(a_line_that_is_far_behind_is_slow_and_one_that_was_dead_is_not)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    play(1);
    stalled = true;
    play(10);
    stalled = false;
    carry();
    ck_assert(!pacer_is_slow(&pacer));

    pacer_start(&pacer, BAUD_AUTO, now);
    set_line(0, 4000);
    play(5);
    ck_assert_int_eq(pacer.shed, SHED_NOTHING);
    ck_assert(pacer_is_slow(&pacer));
}
END_TEST

TEST(a_stall_of_under_three_seconds_is_no_silence)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    for (int i = 0; i < 10; i++) {
        play(1);
        stalled = true;
        play(2);
        now += 900 * MILLISECOND;
        stalled = false;
    }
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

TEST(a_silence_ends_even_if_some_of_its_answers_were_lost)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    play(1);
    stalled = true;
    play(5);
    ck_assert_int_eq(pacer.pace, PACE_SILENT);
    answers_to_lose = 1;
    stalled = false;
    check_on_line(0);
}
END_TEST

TEST(a_terminal_that_answers_no_more_is_paced_as_a_slow_one)
{
    pacer_start(&pacer, BAUD_AUTO, now);
    play(1);
    answers_to_lose = 1000;
    play(5);
    pacer_go_blind(&pacer, now);
    play(30);
    ck_assert_int_le(bytes_sent, 30 * 1000);
    ck_assert_int_gt(frames, 30);
}
END_TEST

TEST(a_fixed_rate_is_kept_without_asking)
{
    pacer_start(&pacer, 9600, now);
    check_on_line(5);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_eq(pacer.shed, SHED_COLOUR);
}
END_TEST

TEST(off_neither_asks_nor_paces)
{
    pacer_start(&pacer, BAUD_OFF, now);
    set_line(2400, 0);
    play(10);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_ge(bytes_sent, 290 * FRAME);
}
END_TEST
