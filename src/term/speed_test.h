/* Measures the delay to the terminal, and the speed of the connection.
 *
 * We send a query, and time the terminal's answer: that is the delay. Each
 * later query follows some bytes of filler, which show nothing. On a slow
 * connection, more filler makes the answer later. A busy terminal is late
 * too, but not because of the filler. So a connection counts as slow only
 * when fillers of different sizes give the same speed.
 *
 * This is only the arithmetic. Times are in microseconds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* No query may go before the last one is answered. SSH could put both in one
 * packet, and then the first would be as late as the second. */
enum { FIRST_FILLER = 32, QUERY_BYTES = 4 };

enum { SPEED_TEST_DONE = -1 };

typedef struct {
    int64_t distance;
    int64_t byte_time; /* the latest estimate; 0 is too fast to measure */
    int64_t least_byte_time;
    int filler; /* the latest one, and the delay that it added */
    int64_t delay;
    int fillers, agreements;
} SpeedTest;

/* `expected` is a byte's time as far as is known, or 0. If it is right, the
 * test is shorter. */
SpeedTest speed_test_start(int64_t lone_trip, int64_t expected);

/* Takes the round trip of a query that followed that much filler. Returns
 * how much to send next, which may be none, or SPEED_TEST_DONE when
 * `byte_time` is the result. */
int speed_test_take(SpeedTest *test, int filler, int64_t trip);
