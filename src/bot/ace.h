/* Ace, the strongest bot. Before each wave it plays the next few on a copy of
 * the world, and if it loses lives there it tries other tactics. The copy has
 * its own random numbers, so ace knows only what a player could know. */
#pragma once

#include "bot/defender.h"

/* A few waves, played on a copy of the world with one set of tactics. */
typedef struct {
    Tactics tactics;
    World world;
    int waves_left; /* 0 if none is under way */
    double rating;  /* so far */
} Trial;

/* All zeroes is a valid start. */
typedef struct {
    Defender defender; /* with the best tactics so far */
    Trial trial;
    int planned;    /* the wave that it is getting ready for */
    int tries;      /* trials for that wave */
    int64_t effort; /* the work that they took */
    double rating;  /* of the best trial */
    bool is_ready;  /* it needs no more trials */
} Ace;

/* One call plays at most one trial wave, so that no frame waits for long. If
 * there is more to try, it gives `wait 1`. */
Command ace_think(Ace *ace, Random *random, const World *world);
void ace_free(Ace *ace);

typedef struct {
    int lost;       /* lives */
    int64_t effort; /* as defender_play_wave counts it */
} Estimate;

/* Estimates how well a map's towers, powers and cards suit its waves. It
 * plays only the last wave, with the gold of all the others and unlimited
 * lives. If two choices both lose none, compare them against tougher
 * enemies. */
Estimate ace_estimate_losses(const World *world, const Tactics *tactics,
                             Random *random);
