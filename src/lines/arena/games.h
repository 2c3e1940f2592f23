/* Plays the games of an arena, the contest between users' programs. Several
 * run at once, each in its own process, so that a crash in one can't affect
 * another. */
#pragma once

#include "base/file.h"
#include "lines/programs/referee.h"

/* A game's result for one of its seats. */
typedef struct {
    Outcome outcome;
    int wave, lives;
    int64_t score;
    Forfeit forfeit;
    Phrase fault;    /* why it forfeited */
    bool was_silent; /* it never answered its first turn */
    int refused;     /* commands */
    Phrase first_refusal;
} Result;

typedef struct {
    int map, seed;
    int entrants[SIDES]; /* indexes in the arena's list */
    int count;           /* of those: two in versus */
    bool is_played;
    Result results[SIDES];
    Phrase save_error; /* why its record was not saved */
} ArenaGame;

typedef struct {
    ARRAY(Entrant) entrants; /* the programs, and then the bots */
    Names maps;
    ARRAY(ArenaGame) games;
    ProgramSettings settings;
    const char *folder; /* for the records, or NULL */
    /* Gives a new game of a map. It must not fail. */
    Session *(*open)(const void *context, const char *map, int seed);
    const void *context;
} Arena;

const char *entrant_name(const Entrant *entrant);

/* Lists a game for each map, seed and entrant. In versus, that is each pair
 * of entrants. */
void arena_list_games(Arena *arena, bool is_versus, int first_seed,
                      int last_seed);

/* False, with a problem, if a record would replace one of an earlier arena.
 */
bool arena_check_folder(const Arena *arena, Problems *problems);

/* The results don't depend on `at_once`. False, with errno, if the system
 * has no room for a process. */
bool arena_play(Arena *arena, int at_once,
                void (*progress)(int done, int all));
