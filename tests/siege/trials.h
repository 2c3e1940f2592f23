/* Many runs by a bot, and what came of them. */
#pragma once

#include "bot/bot.h"

enum { TALLIES_MAX = 200, LAZY_PROGRAMS = 9 };

typedef struct {
    BotKind plays, chooses;
    int rank;
    int first, count;      /* seeds */
    const char *commander; /* or NULL, for each in turn */
    const char *only; /* the tower of a lazy program, or NULL for a bot */
    bool just_one;    /* see lazy.h */
} Heat;

typedef struct {
    char name[NAME_SIZE];
    int met, sum;
} Tally;

typedef struct {
    Tally items[TALLIES_MAX];
    int count;
} Tallies;

typedef struct {
    int runs, wins;
    int ends[BATTLES_MAX + 1];       /* runs lost, by the battle's number */
    Tallies defeats;                 /* in each kind and strength of fight */
    Tallies fights, armies, grounds; /* lives lost */
    Tallies troops, waves;           /* leaks, of those that came */
    Tallies commanders, held;        /* wins */
    Tallies offered;                 /* cards taken */
    int64_t ticks;                   /* of the runs that were won */
    double seconds, slowest;         /* of CPU: for all runs, and for one */
} Trials;

/* For the caller to free. It plays `at_once` runs at a time. */
Trials *trials_run(Heat heat, int at_once);

/* The heat of a lazy program, from 0 to LAZY_PROGRAMS - 1. */
Heat trials_lazy_heat(int program, int first, int count);

/* How many runs were lost in this battle or before it. */
int trials_lost_by(const Trials *trials, int battle);

/* The one with the highest sum. */
const Tally *tallies_most(const Tallies *tallies);
