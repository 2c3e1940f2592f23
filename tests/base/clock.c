#include "base/clock.h"

#include "base/random.h"
#include "support/test.h"

TEST_EACH(uneven_wake_ups_give_the_same_ticks_as_even_ones, 7)
{
    int pace = 1 << _i;
    Random random = {1};
    Clock clock = {0};
    int ticks = 0;
    for (int64_t now = 0; now < 4 * SECOND;) {
        now += random_below(&random, SECOND / 10);
        ticks += clock_ticks_due(&clock, now < 4 * SECOND ? now : 4 * SECOND,
                                 pace);
    }
    ck_assert_int_eq(ticks, 30 * pace); /* four seconds, at pace / 4 */
}
END_TEST

TEST(a_long_stall_owes_only_a_quarter_of_a_second)
{
    Clock clock = {0};
    ck_assert_int_eq(clock_ticks_due(&clock, 60 * SECOND, PACE_NORMAL), 7);
}
END_TEST

TEST(a_stopped_clock_sleeps_for_ever_and_owes_nothing_after)
{
    Clock clock = {0};
    ck_assert_int_eq(clock_rest(&clock, 0, 0), NEVER);
    ck_assert_int_eq(clock_ticks_due(&clock, SECOND, 0), 0);
    ck_assert_int_eq(clock_ticks_due(&clock, SECOND + 1, PACE_NORMAL), 0);
}
END_TEST

TEST(a_rest_ends_just_as_the_next_frame_of_ticks_is_due)
{
    for (int times = 1; times <= 16; times *= 2) {
        Clock clock = {0};
        int64_t rest = clock_rest(&clock, 0, times * PACE_NORMAL);
        ck_assert_int_eq(rest, 33334);
        ck_assert_int_eq(clock_ticks_due(&clock, rest, times * PACE_NORMAL),
                         times);
    }
}
END_TEST
