/* A live journal: a record of a game as it stands, with no history, and then
 * its commands and ticks as they happen. It is never synced, and its writer
 * never waits for a reader. */
#pragma once

#include "base/problems.h"
#include "session/replay.h"

/* All zeroes is one that has not begun. */
typedef struct {
    FILE *out;
    const Session *session; /* only ever compared: it may be gone */
    unsigned cuts;
    int entries, first_entry;
    int64_t tick, first_tick;
} Journal;

/* Adds what has happened since the last call. For another game, after a
 * rewind and every so often, a new file takes the old one's place. */
bool journal_write(Journal *journal, const char *path,
                   const Session *session);

/* Removes the file, even one that a killed process left. */
void journal_end(Journal *journal, const char *path);

/* All zeroes is one that has seen nothing. */
typedef struct {
    FILE *in;      /* NULL while there is no journal */
    Replay replay; /* its session, if any, is the last game seen */
    /* A game in line mode leaps a whole wave at once. Set this, and each
     * catching up goes only a stride into such a leap. */
    bool plays_out;
    int64_t goal, stride;
} Follower;

typedef enum {
    FOLLOWED_NOTHING,
    FOLLOWED_ON,  /* the same session has moved on */
    FOLLOWED_NEW, /* another has taken its place, with no listener */
} Followed;

/* Catches up with the file. Never waits. */
Followed follower_catch_up(Follower *follower, const char *path,
                           Problems *problems);
void follower_free(Follower *follower);
