/* Ace, the strongest bot that plays live. Before each wave it plays the next
 * few in its head, and if lives go it tries other tastes. It imagines the
 * forks with lots of its own, so it knows only what a player could. */
#pragma once

#include "bot/defender.h"

/* Some waves played in the head with one taste. */
typedef struct {
    Taste taste;
    World world;
    int waves_left; /* 0 if none is under way */
    double merit;   /* so far */
} Rehearsal;

/* All zeroes is one who has just sat down. */
typedef struct {
    Defender defender; /* with the best taste so far */
    Rehearsal rehearsal;
    int planned;    /* the wave that it is getting ready for */
    int tries;      /* rehearsals for that wave */
    int64_t effort; /* that they took */
    double merit;   /* of the best */
    bool content;   /* it needs no more */
} Ace;

/* It rehearses one wave at most, and gives `wait 1` if it has more to try,
 * so that no frame waits for long. */
Command ace_think(Ace *ace, Random *random, const World *world);
void ace_free(Ace *ace);

/* How well a map's toolbox, powers and cards answer its waves: the lives that
 * a plain rehearsal of the last would lose, with all the gold that the others
 * pay, if lives never ran out. Where two choices both give 0, compare them
 * against tougher enemies. */
int ace_appraise(const World *world, Random *random);
