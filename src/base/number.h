/* Whole-number arithmetic. Floating point differs between machines and
 * compilers, and a replay must not, so fractions count thousandths. */
#pragma once

#include <stdint.h>

/* 1.0, in thousandths. */
enum { WHOLE = 1000 };

/* Health, gold and score stop here instead of wrapping round. */
#define AMOUNT_MAX INT64_C(999999999999999)

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static inline int clamp(int value, int low, int high)
{
    return value < low ? low : MIN(value, high);
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder that is never negative: wrap(-1, 4) is 3. */
static inline int wrap(int value, int size)
{
    int rest = value % size;
    return rest < 0 ? rest + size : rest;
}

static inline int64_t amount_add(int64_t a, int64_t b)
{
    return MIN(a + b, AMOUNT_MAX);
}

/* amount x thousandths / 1000, to the nearest. Neither is negative. */
int64_t amount_scale(int64_t amount, int64_t thousandths);

/* Rounded down. */
int square_root(int64_t value);
