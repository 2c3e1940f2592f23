/* The cards that a map knows: the standard ones, its pack's and its own. */
#pragma once

#include "base/spelling.h"
#include "content/read.h"
#include "sim/map.h"

/* Keeps the `cards` and `challenges` of a file. What they do is not read
 * yet, since they may name what the file goes on to define. */
void read_cards(Map *map, Setting *root, Problems *problems);

void deck_copy(Deck *to, const Deck *from);

/* The card with this name, in any case, or NULL. */
const Card *deck_find(const Deck *deck, const char *name);

/* `typed` beside the names of the cards that have their kind's bit in
 * `kinds`. */
Spelling deck_spell(const Deck *deck, const char *typed, int kinds);

/* Its settings, but for those that change only what is shown. */
void card_write_rules(const Card *card, FILE *out);
