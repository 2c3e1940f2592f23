/* Ace, the strongest bot that plays live. Before each wave it plays that
 * wave in its head, and if lives go it tries other tastes. It imagines the
 * forks with lots of its own, so it knows only what a player could. */
#pragma once

#include "bot/defender.h"

/* All zeroes is one who has just sat down. */
typedef struct {
    Defender defender;
    int planned;  /* the wave that its defender's taste is for */
    int tries;    /* rehearsals of that wave */
    double merit; /* of the best */
    bool content; /* it needs no more */
} Ace;

/* It rehearses once at most, and gives `wait 1` if it has more to try, so no
 * frame waits for long. */
Command ace_think(Ace *ace, Random *random, const World *world);
