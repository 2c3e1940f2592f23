/* "Did you mean": finds the known word that a mistyped one is nearest. */
#pragma once

#include "base/phrase.h"

typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a word has been offered */
    int distance;
    char choices[300]; /* the words offered, as far as they fit */
} Spelling;

/* Start from `Spelling spelling = {.typed = word}`, and offer each word. */
void spelling_offer(Spelling *spelling, const char *word);

/* Offers every word of a list that ends with NULL. */
Spelling spelling_among(const char *typed, const char *const *words);

/* Whether the typed word could be a typing mistake for the nearest. */
bool spelling_is_close(const Spelling *spelling);

/* "did you mean 'x'? ", to go before other help, or "" if none is close. */
Phrase spelling_guess(const Spelling *spelling, char quote);

/* The same guess, or else "the choices are x, y". */
Phrase spelling_advice(const Spelling *spelling, char quote);
