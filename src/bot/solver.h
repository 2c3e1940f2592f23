/* The solver: searches for a winning plan the way a player with `rewind`
 * would. It plays until it loses, goes back a few waves, and tries again
 * with another taste, keeping whichever game got farther. */
#pragma once

#include "bot/sites.h"
#include "session/language.h"

/* The search's usual effort: well under a minute. */
#define SOLVER_EFFORT INT64_C(400000000)

/* The best game so far. */
typedef struct {
    Script script;
    Outcome outcome;
    int wave, lives; /* at its end */
    int tries;       /* games begun, this one and all others */
    Block block;     /* that it was held to */
    double merit;    /* the more, the closer it came */
} Plan;

typedef struct {
    const Map *map;
    Difficulty difficulty;
    uint64_t seed;
    int banned; /* a bit for each kind of tower to do without */
    bool no_powers;
    int block; /* all but walls stand in one square of this size, if not 0 */
    /* When to give up. It counts a thing on the board for a tick, and not
     * time, so that every machine finds the same plan. */
    int64_t effort;
    void (*improved)(const Plan *plan); /* or NULL */
} Puzzle;

/* The first winning plan found, or else the one that got farthest. The
 * caller frees its script. */
Plan solve(const Puzzle *puzzle);

/* Writes a plan as a script, with comments. */
void plan_write(const Puzzle *puzzle, const Plan *plan, FILE *out);
