/* Lockstep: each player has a copy of the game, and no copy is ever sent.
 * Players send only short notes, such as a command or a tick. Every copy
 * applies the same notes in the same order, so the copies stay the same. For
 * that reason, no code here may read a clock or know whose copy it is working
 * on. */
#pragma once

#include "match/table/news.h"
#include "match/table/roster.h"

enum {
    FORFEIT_SECONDS = 60, /* how long versus waits for a player, in total */
    TICKS_BETWEEN_PAUSES = 30 * TICKS_PER_SECOND, /* for one player */
};

typedef struct {
    Session *session;
    Roster roster;
    ARRAY(TableNews) news;
    ARRAY(ChatLine) chat; /* all of it, for players who were away */
} Lockstep;

/* Returns true if the note was a command, and the rules accepted it. */
bool lockstep_apply(Lockstep *copy, const Note *note);

/* Makes a copy from a log's notes, up to the offset `end`. If that fails,
 * its session is NULL. */
Lockstep lockstep_load(TableLog *log, off_t end, Problems *problems);

/* Frees all but the session. */
void lockstep_free(Lockstep *copy);

/* A duel is versus between two people. It has no pause and one speed. */
bool lockstep_is_duel(const Lockstep *copy);

/* The absent seat that a duel is waiting for, or NOBODY. */
int lockstep_awaited(const Lockstep *copy);

/* An absent seat whose agreement a rewind needs, or NOBODY. */
int lockstep_missing_voter(const Lockstep *copy);

/* The speed at which time should pass, or 0. */
int lockstep_pace(const Lockstep *copy);
