/* The pacer against a line in made-up time, with frames of 900 bytes
 * wanted 30 times a second. */
#include "term/pacer.h"

#include "base/number.h"
#include "base/random.h"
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

static int64_t busy_until; /* the terminal reads nothing before this */
static int most_busy_ms;
static Random dice;
static bool has_lost_detail, has_split_frame;

static void start(LineFacts facts)
{
    facts.can_ask = true;
    pacer_start(&pacer, facts, now);
}

static void send_bytes(int count)
{
    static const char NOTHING[1 << 14];
    line_send(&down, NOTHING, (size_t)count, now);
}

static void send_queries(void)
{
    for (int filler; pacer_take_query(&pacer, &filler); queries++) {
        send_bytes(filler);
        line_send(&down, "????", QUERY_BYTES, now);
    }
}

static void draw(void)
{
    int bytes = MIN(frame_bytes, pacer_budget(&pacer));
    has_split_frame |= bytes < frame_bytes;
    send_bytes(bytes);
    frames++;
    bytes_sent += bytes;
    pacer_after_frame(&pacer, bytes, now);
}

/* A busy terminal reads all that has come, and then does something else. */
static void carry(void)
{
    bool reads = !stalled && now >= busy_until;
    for (Packet packet; reads && line_receive(&down, now, &packet);) {
        if (packet.bytes[0] == '?' && answers_to_lose-- <= 0)
            line_send(&up, "!", 1, now);
        free(packet.bytes);
    }
    if (reads && most_busy_ms)
        busy_until = now + random_below(&dice, most_busy_ms) * MILLISECOND;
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
        send_queries();
        carry();
        pacer_watch(&pacer, now);
        if (pacer.state == LINK_SILENT && !silent_at)
            silent_at = now;
        has_lost_detail |= pacer.detail != DETAIL_FULL;
        if (now >= next_tick && pacer_room_at(&pacer, now) <= now) {
            draw();
            next_tick = now + SECOND / 30;
        }
        send_queries();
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
    Detail detail;
} LINES[] = {
    {0, 0, 0, 290, DETAIL_FULL},
    {0, 300, 0, 290, DETAIL_FULL},
    {0, 1200, 0, 290, DETAIL_FULL},
    {115200, 0, 600, 100, DETAIL_FULL},
    {38400, 0, 600, 30, DETAIL_NO_DECORATION},
    {9600, 0, 600, 20, DETAIL_NO_COLOUR},
    {9600, 300, 600, 20, DETAIL_NO_COLOUR},
    {2400, 0, 2000, 4, DETAIL_NO_COLOUR},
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
    start((LineFacts){0});
    check_on_line(_i);
    ck_assert_int_eq(pacer.detail, LINES[_i].detail);
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

TEST_EACH(it_follows_any_change_of_line, LENGTH(LINES) * LENGTH(LINES))
{
    start((LineFacts){0});
    check_on_line(_i / LENGTH(LINES));
    check_on_line(_i % LENGTH(LINES));
    if (down.baud == 0)
        ck_assert_int_eq(pacer.detail, DETAIL_FULL);
}
END_TEST

TEST_EACH(small_frames_share_a_query_until_the_line_slows, 2)
{
    frame_bytes = 120;
    start((LineFacts){0});
    check_on_line(_i);
    ck_assert_int_le(queries, frames / 4);
    check_on_line(5);
    ck_assert_int_eq(pacer.detail, DETAIL_NO_COLOUR);
    check_on_line(_i);
    ck_assert_int_eq(pacer.detail, DETAIL_FULL);
}
END_TEST

static const struct {
    int baud, round_trip_ms;
} STARTS[] = {{2400, 0},   {2400, 600}, {9600, 600}, {38400, 300},
              {115200, 0}, {1200, 0},   {2400, 2000}};

TEST_EACH(a_slow_line_is_not_flooded_at_the_start, LENGTH(STARTS))
{
    frame_bytes = 16000;
    set_line(STARTS[_i].baud, STARTS[_i].round_trip_ms);
    start((LineFacts){.is_remote = STARTS[_i].round_trip_ms > 1000});
    play(20);
    ck_assert_int_le(down.lag, 2 * SECOND);
    ck_assert_int_gt(frames, 3);
}
END_TEST

/* SSH may put queries that are sent together into one packet, and a slow line
 * would then look fast and far. */
TEST(each_query_of_a_speed_test_has_the_line_to_itself)
{
    start((LineFacts){0});
    set_line(2400, 100);
    for (; pacer.state != LINK_ANSWERING; now += MILLISECOND) {
        send_queries();
        ck_assert_int_eq(pacer.owed.count, 1);
        carry();
    }
    ck_assert_int_gt(queries, 2);
}
END_TEST

TEST_EACH(a_busy_terminal_is_not_a_slow_line, 60)
{
    dice = (Random){(uint64_t)_i};
    most_busy_ms = 100 + _i % 4 * 200;
    busy_until = now + _i % 5 * SECOND / 4;
    frame_bytes = 12000;
    start((LineFacts){0});
    play(5);
    frame_bytes = 300;
    play(120);
    ck_assert(!has_split_frame);
    ck_assert(!has_lost_detail);
    ck_assert_int_gt(frames, 120);
}
END_TEST

TEST(a_mute_terminal_is_left_alone_and_unpaced)
{
    start((LineFacts){0});
    answers_to_lose = 1000;
    play(1);
    play(10);
    ck_assert_int_ge(frames, 290);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_eq(bytes_sent, frames * FRAME);
    ck_assert_int_lt(pacer_expects_until(&pacer), now);
    ck_assert_int_eq(silent_at, 0);
}
END_TEST

TEST_EACH(the_stated_speed_counts_when_there_are_no_answers, 2)
{
    pacer_start(&pacer, (LineFacts){.stated_baud = 2400, .can_ask = _i}, now);
    answers_to_lose = 1000;
    set_line(2400, 0);
    play(60);
    ck_assert_int_le(down.lag, 2 * SECOND);
    ck_assert_int_ge(bytes_sent, 60 * 200);
    ck_assert_int_eq(queries, _i);
    ck_assert_int_eq(pacer.detail, DETAIL_NO_COLOUR);
}
END_TEST

TEST_EACH(answers_overrule_the_stated_speed, LENGTH(LINES))
{
    start((LineFacts){.stated_baud = 9600});
    check_on_line(_i);
    ck_assert_int_eq(pacer.detail, LINES[_i].detail);
}
END_TEST

TEST(a_late_first_answer_turns_pacing_on)
{
    start((LineFacts){0});
    stalled = true;
    play(3);
    stalled = false;
    play(1);
    check_on_line(5);
}
END_TEST

TEST(a_stall_piles_up_little_and_is_forgotten)
{
    start((LineFacts){0});
    play(1);
    stalled = true;
    play(30);
    ck_assert_int_le(bytes_sent, 5 * FRAME);
    stalled = false;
    check_on_line(0);
    ck_assert_int_eq(pacer.detail, DETAIL_FULL);
}
END_TEST

TEST_EACH(a_lost_answer_is_written_off, LENGTH(LINES))
{
    start((LineFacts){0});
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
    start((LineFacts){0});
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
        ck_assert_int_ne(pacer.state, LINK_SILENT);
        silent_at = 0;
    }
}
END_TEST

TEST(a_line_that_is_far_behind_is_slow_and_one_that_was_dead_is_not)
{
    start((LineFacts){0});
    play(1);
    stalled = true;
    play(10);
    stalled = false;
    carry();
    ck_assert(!pacer_is_slow(&pacer));

    start((LineFacts){0});
    set_line(0, 4000);
    play(5);
    ck_assert_int_eq(pacer.detail, DETAIL_FULL);
    ck_assert(pacer_is_slow(&pacer));
}
END_TEST

TEST(a_stall_of_under_three_seconds_is_no_silence)
{
    start((LineFacts){0});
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
    start((LineFacts){0});
    play(1);
    stalled = true;
    play(5);
    ck_assert_int_eq(pacer.state, LINK_SILENT);
    answers_to_lose = 1;
    stalled = false;
    check_on_line(0);
}
END_TEST

TEST(a_key_ends_the_silence_of_a_terminal_that_answers_no_more)
{
    start((LineFacts){0});
    check_on_line(5);
    answers_to_lose = 1000;
    play(10);
    ck_assert_int_eq(pacer.state, LINK_SILENT);
    pacer_hear_key(&pacer, now);
    play(30);
    ck_assert_int_le(bytes_sent, 30 * 960);
    ck_assert_int_gt(frames, 30);
}
END_TEST

TEST(a_fixed_rate_is_kept_without_asking)
{
    start((LineFacts){.baud = 9600});
    check_on_line(5);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_eq(pacer.detail, DETAIL_NO_COLOUR);
}
END_TEST

TEST(off_neither_asks_nor_paces)
{
    start((LineFacts){.baud = BAUD_OFF});
    set_line(2400, 0);
    play(10);
    ck_assert_int_eq(queries, 0);
    ck_assert_int_ge(bytes_sent, 290 * FRAME);
}
END_TEST
