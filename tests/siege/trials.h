/* Many runs by a bot, and what came of them. */
#pragma once

#include "bot/bot.h"

enum { TALLIES_MAX = 200 };

typedef struct {
    char name[NAME_SIZE];
    int met;
    int taken, held,
        won;  /* a card: chosen; in a last hand; in a winning one */
    int lost; /* an army, a ground or a battle: lives */
} Tally;

typedef struct {
    Tally items[TALLIES_MAX];
    int count;
} Tallies;

typedef struct {
    int runs, wins;
    int ends[BATTLES_MAX + 1]; /* runs lost, by battle */
    Tallies cards, armies, grounds, battles;
    int64_t ticks;
    double seconds, slowest; /* of CPU: for all runs, and for one */
} Trials;

typedef struct {
    BotKind plays, drafts;
    int rank;
    int first, count; /* seeds */
} Heat;

/* For the caller to free. */
Trials *trials_run(Heat heat);

/* The most wins that one card was in, and how many cards were ever taken. */
int trials_most_won(const Trials *trials);
int trials_taken(const Trials *trials);

/* How many cards a run can be dealt. */
int trials_deck_size(void);
