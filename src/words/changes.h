/* What a card does, in numbers: how two maps differ. It is read from their
 * definitions, so it holds for any card, on top of any others. */
#pragma once

#include "base/phrase.h"
#include "sim/map.h"

typedef struct {
    char label[40];        /* such as "Damage" */
    const TowerDef *tower; /* whose it is: this one's, or... */
    const PowerDef *power; /* ...this one's, or else the game's */
    char from[24], to[24]; /* `from` is "" where there was nothing */
    bool is_gain;          /* for the player */
} Difference;

typedef ARRAY(Difference) Differences;

/* Those with one label come together. A tower counts as it is built, and
 * one that only `after` has is left out. They point into `after`. */
Differences changes_between(const Map *before, const Map *after);

/* "3 to 5", with any word or sign for the "to". */
Phrase phrase_difference(const Difference *difference, const char *becomes);

/* One sentence for the label that starts at `*at`, which moves past it. */
Phrase phrase_differences(const Differences *all, int *at);
