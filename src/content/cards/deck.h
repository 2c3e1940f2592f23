/* The cards that a map knows: the standard ones, its pack's and its own. */
#pragma once

#include "base/spelling.h"
#include "content/read.h"
#include "sim/map.h"

/* Stores the `cards` and `challenges` of a file as text. Their effects are
 * read later, because they may name things that the file defines later. */
void read_cards(Map *map, Setting *root);

void deck_copy(Deck *to, const Deck *from);

/* The card with this name, in any case, or NULL. */
const Card *deck_find(const Deck *deck, const char *name);

/* Compares `typed` with the names of the cards whose kind is in `kinds`. */
Spelling deck_spell(const Deck *deck, const char *typed, int kinds);

/* Writes a card's settings, except those that only change what is shown. */
void card_write_rules(const Card *card, FILE *out);
