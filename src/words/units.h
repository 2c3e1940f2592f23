/* Numbers with their units, as a player reads them. */
#pragma once

#include "base/phrase.h"

/* Thousandths as a decimal, rounded to `step` of them. */
Phrase phrase_decimal(int64_t thousandths, int step, const char *unit);

/* Tiles, or tiles a second, to one decimal place at most. */
Phrase phrase_tiles(int64_t distance);
Phrase phrase_seconds(int ticks);

/* Thousandths as a percentage, to one decimal place at most. */
Phrase phrase_share(int thousandths);

/* Adds an item to a list, unless it is empty. */
void phrase_append(Phrase *list, const char *separator, Phrase item);
