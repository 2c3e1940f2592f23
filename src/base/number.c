#include "base/number.h"

int64_t amount_scale(int64_t amount, int64_t thousandths)
{
    if (thousandths > 0 && amount > AMOUNT_MAX * WHOLE / thousandths)
        return AMOUNT_MAX;
    return (amount * thousandths + WHOLE / 2) / WHOLE;
}

/* Newton's method, from the power of two with half as many digits. The first
 * step from there needs no division. */
int square_root(int64_t value)
{
    if (value <= 0)
        return 0;
    int digits = 64 - __builtin_clzll((unsigned long long)value);
    int half = digits / 2;
    uint64_t guess = ((UINT64_C(1) << half) + ((uint64_t)value >> half)) / 2;
    for (;;) {
        uint64_t better = (guess + (uint64_t)value / guess) / 2;
        if (better >= guess)
            return (int)guess;
        guess = better;
    }
}
