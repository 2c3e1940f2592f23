/* The numbers that a card changes, such as "Damage 3 to 5". They are found
 * by comparing the map with the card and without it, so they are right for
 * any card, whichever other cards are in play. */
#pragma once

#include "base/phrase.h"
#include "sim/map.h"

typedef struct {
    char label[40];        /* such as "Damage" */
    const TowerDef *tower; /* the tower that changes, or NULL */
    const PowerDef *power; /* the power that changes, or NULL */
    char from[24], to[24]; /* `from` is "" if the number is new */
    bool is_gain;          /* the change helps the player */
} Difference;

typedef ARRAY(Difference) Differences;

/* Differences with the same label are next to each other. Towers are compared
 * without upgrades, and new towers are left out. The pointers in the result
 * point into `after`. */
Differences changes_between(const Map *before, const Map *after);

/* "3 to 5", where `becomes` is the " to ". */
Phrase phrase_difference(const Difference *difference, const char *becomes);

/* One sentence for all the differences that share the label of number `*at`.
 * It moves `*at` past them. */
Phrase phrase_differences(const Differences *all, int *at);
