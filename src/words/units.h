/* Numbers with their units, as a player reads them. */
#pragma once

#include "base/phrase.h"

/* A number of thousandths as a decimal, rounded to a multiple of `step`:
 * 1234 with a step of 100 is "1.2". */
Phrase phrase_decimal(int64_t thousandths, int step, const char *unit);

/* A distance or a speed as a number of tiles, with no unit: "1.5". */
Phrase phrase_tiles(int64_t distance);

/* A distance with its unit: "1 tile" or "1.5 tiles". */
Phrase phrase_distance(int64_t distance);

/* Points of damage with their rest. Only a small number shows its fraction:
 * "1.4", but "14". */
Phrase phrase_points(int whole, int rest);

/* "4.5s". */
Phrase phrase_seconds(int ticks);

/* Like phrase_seconds, for a time in thousandths of a tick. */
Phrase phrase_time(int64_t thousandths);

/* Thousandths as a percentage, to one decimal place at most. */
Phrase phrase_percent(int thousandths);
