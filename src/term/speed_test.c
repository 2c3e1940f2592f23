#include "term/speed_test.h"

#include "base/number.h"

enum {
    /* A delay shorter than this may be chance. */
    JITTER = 80000,
    /* A filler should take at least the one, and needn't pass the other. */
    SHORT_FILLER = 150000,
    LONG_FILLER = 1000000,
    /* A line is fast if a filler of this size took no longer than this for
     * each byte, which is a million baud. */
    ENOUGH_FILLER = 256,
    FAST_BYTE = 10,
    MOST_FILLER = 4096,
    MOST_GROWTH = 8,
    MOST_FILLERS = 8,
    AGREEMENTS = 2,
};

SpeedTest speed_test_start(int64_t lone_trip, int64_t expected)
{
    return (SpeedTest){lone_trip, expected, .least_byte_time = INT64_MAX};
}

/* To within a sixth. */
static bool agree(int64_t a, int64_t b)
{
    return MIN(a, b) > 0 && MAX(a, b) - MIN(a, b) <= MAX(a, b) / 6;
}

/* While the fillers agree, a little more is enough to confirm them. */
static int next_filler(const SpeedTest *test)
{
    int filler = test->filler;
    int64_t delay = test->delay;
    if (delay >= LONG_FILLER)
        return filler;
    int64_t wanted = (int64_t)filler * SHORT_FILLER / MAX(delay, 1);
    bool may_agree = test->agreements > 0 || test->fillers == 1;
    return (int)MIN(MAX(wanted, may_agree ? filler * 3 / 2 : filler * 3),
                    MIN(MOST_GROWTH * filler, MOST_FILLER));
}

/* The last check: a busy terminal is as late with no filler as with one. */
static int take_lone_query(SpeedTest *test, int64_t delay)
{
    if (delay <= test->delay / 4)
        return SPEED_TEST_DONE;
    test->agreements = 0;
    return next_filler(test);
}

static int finish(SpeedTest *test, int64_t byte_time)
{
    test->byte_time = byte_time;
    return SPEED_TEST_DONE;
}

int speed_test_take(SpeedTest *test, int filler, int64_t trip)
{
    test->distance = MIN(test->distance, trip);
    if (filler == 0)
        return take_lone_query(test, trip - test->distance);
    test->filler = filler;
    test->delay = trip - test->distance;
    test->fillers++;
    int64_t byte_time = test->delay / filler;
    test->agreements =
        agree(byte_time, test->byte_time) ? test->agreements + 1 : 0;
    test->byte_time = byte_time;
    if (byte_time > 0)
        test->least_byte_time = MIN(test->least_byte_time, byte_time);

    bool seems_slow = test->agreements >= AGREEMENTS && test->delay >= JITTER;
    /* A small filler with no delay proves little: the lone query may have
     * been late by chance. */
    if (trip / filler < FAST_BYTE ||
        (filler >= ENOUGH_FILLER && byte_time < FAST_BYTE) ||
        (filler == MOST_FILLER && !seems_slow))
        return finish(test, 0);
    /* An answer can be late for many reasons, but it can't be early. */
    if (test->fillers >= MOST_FILLERS)
        return finish(test, test->least_byte_time);
    return seems_slow ? 0 : next_filler(test);
}
