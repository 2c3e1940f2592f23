/* What a player has won on a map. It is worked out from their scores, so
 * there is no separate file to lose, and a change of balance takes no medal
 * away. */
#pragma once

#include "store/scores.h"

enum { STARS = 3 };

/* A medal on a harder difficulty also counts for the easier ones. */
typedef struct {
    int stars[DIFFICULTIES];    /* solo, with no cards or challenge */
    int challenges[CHALLENGES]; /* on how many difficulties each is won */
    bool won; /* in any mode; this opens a pack's next map */
} Medals;

/* Only games that a person played count. `map` is the map's id. */
Medals medals_of(const Scores *scores, const char *player, const char *map);
