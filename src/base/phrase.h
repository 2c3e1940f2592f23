/* Short texts that are returned by value, so that nobody has to free them. */
#pragma once

#include "base/text.h"

#include <stdarg.h>

typedef struct {
    char text[480];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);

/* Declares a Phrase, and makes it from the function's `format` and `...`. */
#define PHRASE_OF_FORMAT(name) \
    Phrase name; \
    va_list arguments; \
    va_start(arguments, format); \
    vsnprintf((name).text, sizeof(name).text, format, arguments); \
    va_end(arguments)

/* A count in six columns at most: 999999, then 1.23M, up to 999T. */
typedef struct {
    char text[24];
} Figure;
Figure figure(int64_t count);

/* A name with its first letter in upper case. */
Phrase title_of(const char *name);

/* A factor in thousandths, as in "x1.15". */
Phrase multiplier_of(int factor);

/* Adds an item to a list, unless the item is empty. */
void phrase_append(Phrase *list, const char *separator, Phrase item);

/* The same for the commonest kind of list, which has commas. */
void phrase_add(Phrase *list, const char *format, ...) PRINTF_LIKE(2);

/* "a", "a and b", or "a, b and c". */
Phrase phrase_list(const Phrase *items, int count);
