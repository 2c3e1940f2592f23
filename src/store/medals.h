/* What a player has won on a map. It is read from their scores, so there is
 * no file of progress to lose, and a new balance takes no medal away. */
#pragma once

#include "store/scores.h"

enum { STARS = 3 };

/* One won on a harder difficulty counts for the easier. */
typedef struct {
    int stars[DIFFICULTIES];    /* of plain games for one */
    int challenges[CHALLENGES]; /* on how many difficulties each is won */
    bool won; /* in any way, which opens the next map of a pack */
} Medals;

/* Of the games played by hand on the map with this id. */
Medals medals_of(const Scores *scores, const char *player, const char *map);
