#include "words/units.h"

#include "content/field.h"
#include "sim/defs.h"

#include <stdarg.h>
#include <string.h>

Phrase phrase_decimal(int64_t thousandths, int step, const char *unit)
{
    static const Field NUMBER = {.type = AS_FACTOR};
    int rounded = (int)((thousandths + step / 2) / step * step);
    return phrase("%s%s", field_numeral(&NUMBER, rounded).text, unit);
}

Phrase phrase_tiles(int64_t distance)
{
    return phrase_decimal(distance * WHOLE / TILE, 100, "");
}

Phrase phrase_distance(int64_t distance)
{
    Phrase tiles = phrase_tiles(distance);
    return strcmp(tiles.text, "1") == 0 ? phrase("1 tile")
                                        : phrase("%s tiles", tiles.text);
}

Phrase phrase_points(int whole, int rest)
{
    int64_t exact = MAX(with_rest(whole, rest), 0);
    if (rest && whole < 10)
        return phrase_decimal(exact, WHOLE / 10, "");
    return phrase("%s", figure((exact + WHOLE / 2) / WHOLE).text);
}

Phrase phrase_time(int64_t thousandths)
{
    int64_t seconds = thousandths / TICKS_PER_SECOND;
    return phrase_decimal(seconds, seconds < WHOLE ? 10 : 100, "s");
}

Phrase phrase_seconds(int ticks)
{
    return phrase_time(with_rest(ticks, 0));
}

Phrase phrase_percent(int thousandths)
{
    return phrase_decimal((int64_t)thousandths * 100, 100, "%");
}
