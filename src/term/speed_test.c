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

/* To within an eighth. */
static bool agree(int64_t a, int64_t b)
{
    return MIN(a, b) > 0 && MAX(a, b) - MIN(a, b) <= MAX(a, b) / 8;
}

static int next_filler(int filler, int64_t delay)
{
    if (delay >= LONG_FILLER)
        return filler;
    int64_t wanted = (int64_t)filler * SHORT_FILLER / MAX(delay, 1);
    return (int)MIN(MAX(wanted, 2 * filler),
                    MIN(MOST_GROWTH * filler, MOST_FILLER));
}

int speed_test_take(SpeedTest *test, int filler, int64_t trip)
{
    test->distance = MIN(test->distance, trip);
    int64_t delay = trip - test->distance;
    /* The first filler had to wait for the lone query's bytes. */
    int bytes = filler + (test->fillers++ == 0 ? QUERY_BYTES : 0);
    int64_t byte_time = delay / bytes;
    test->agreements =
        agree(byte_time, test->byte_time) ? test->agreements + 1 : 0;
    test->byte_time = byte_time;
    if (test->agreements >= AGREEMENTS && delay >= JITTER)
        return 0;

    /* A small filler with no delay proves little: SSH may have put it in one
     * packet with the lone query, which then was as late as the filler. */
    bool is_fast = trip / bytes < FAST_BYTE ||
                   (filler >= ENOUGH_FILLER && byte_time < FAST_BYTE);
    if (is_fast || (filler == MOST_FILLER && !test->agreements)) {
        test->byte_time = 0;
        return 0;
    }
    if (byte_time > 0)
        test->least_byte_time = MIN(test->least_byte_time, byte_time);
    if (test->fillers < MOST_FILLERS && filler < MOST_FILLER)
        return next_filler(filler, delay);
    /* An answer can be late for many reasons, but it can't be early. */
    test->byte_time = test->least_byte_time;
    return 0;
}
