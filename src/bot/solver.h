/* The solver: searches for a winning plan as a player with `rewind` would. It
 * plays until it loses, goes back a few waves, and tries again with other
 * tactics. It keeps whichever game got further. */
#pragma once

#include "bot/tactics.h"
#include "session/language.h"

/* The search's usual effort: well under a minute. */
#define SOLVER_EFFORT INT64_C(400000000)

/* The best game so far. */
typedef struct {
    Script script;
    Outcome outcome;
    int wave, lives; /* at its end */
    int tries;       /* all the games that were started */
    Block block;     /* that its towers had to stay in */
    double rating;   /* the higher, the closer to a win */
} Plan;

typedef struct {
    const Map *map;
    Difficulty difficulty;
    uint64_t seed;
    int banned; /* a bit for each kind of tower to do without */
    bool no_powers;
    Orders orders;
    int block; /* if not 0, all guns stand in a square this big */
    /* When to give up. The unit is one thing on the board for one tick. It is
     * not time, so that every machine finds the same plan. */
    int64_t effort;
    int64_t polish; /* more effort after a win, to save more lives */
    void (*improved)(const Plan *plan); /* or NULL */
} Puzzle;

/* The first winning plan found, or else the one that got farthest. The
 * caller frees its script. */
Plan solve(const Puzzle *puzzle);

/* Writes a plan as a script, with comments. */
void plan_write(const Puzzle *puzzle, const Plan *plan, FILE *out);
