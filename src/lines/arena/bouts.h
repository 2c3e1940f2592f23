/* The games of an arena, played several at once. Each has a
 * process of its own, so that nothing in one can cost another. */
#pragma once

#include "base/file.h"
#include "lines/programs/referee.h"

/* What a game came to, for one of its seats. */
typedef struct {
    Outcome outcome;
    int wave, lives;
    int64_t score;
    Forfeit forfeit;
    Phrase fault;  /* why it forfeited */
    bool was_mute; /* it let its first turn run out */
    int refused;   /* commands */
    Phrase first_refusal;
} Result;

typedef struct {
    int map, seed;
    int entrants[SIDES]; /* by their places in the arena's list */
    int count;           /* of those: two in versus */
    bool is_played;
    Result results[SIDES];
    Phrase trouble; /* with keeping its record */
} Bout;

typedef struct {
    ARRAY(Entrant) entrants; /* the programs, and then the bots */
    Names maps;
    ARRAY(Bout) bouts;
    Manners manners;
    const char *folder; /* for the records, or NULL */
    /* Gives a new game of a map, and is known to be able to. */
    Session *(*open)(const void *context, const char *map, int seed);
    const void *context;
} Arena;

const char *entrant_name(const Entrant *entrant);

/* Each entrant alone, or in versus each pair, on each map and seed. */
void bouts_list(Arena *arena, bool is_versus, int first_seed, int last_seed);

/* False, with a problem, if a record would replace one of an earlier arena.
 */
bool bouts_check_folder(const Arena *arena, Problems *problems);

/* The results don't depend on `at_once`. False, with errno, if the system
 * has no room for a process. */
bool bouts_play(Arena *arena, int at_once,
                void (*progress)(int done, int all));
