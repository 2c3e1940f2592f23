/* The games of an arena, played on all the machine's cores. Each has a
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
    int refused; /* commands */
    Phrase first_refusal;
} Result;

typedef struct {
    int map, seed;
    int entrants[SIDES]; /* by their places in the arena's list */
    int count;           /* of those: two in versus */
    bool is_played;
    Result results[SIDES];
    Phrase fault;   /* of whoever forfeited */
    bool was_mute;  /* that one let its first turn run out */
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

/* False, with errno, if the system has no room for a process. */
bool bouts_play(Arena *arena, void (*progress)(int done, int all));
