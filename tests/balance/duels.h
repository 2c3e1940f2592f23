/* Versus matches between bots, for the tests and the table of balance. */
#pragma once

#include "bot/team.h"

typedef struct {
    BotKind bot;
    Strategy strategy;
} Contender;

typedef struct {
    int matches, draws;
    int wins;      /* the first contender's */
    int left_wins; /* whoever had the first half */
    ARRAY(int) seconds;
} Duels;

/* Adds a match to the tally. The first contender has the first half on an
 * even seed, and the second half on an odd one. */
void duels_play(Duels *duels, const char *map, uint64_t seed, Contender first,
                Contender second);

/* The length that a share of the matches stay within, in seconds. */
int duels_length(Duels *duels, double share);
