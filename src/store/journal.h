/* A live journal lets others watch a game. It holds a record of the present
 * state with no history, and then each command and tick as it happens. The
 * writer never waits for the disk or for a reader. */
#pragma once

#include "base/problems.h"
#include "session/replay.h"

/* The writer. Start it with all zeroes. */
typedef struct {
    FILE *out;
    const Session *session; /* only compared, since it may be freed */
    unsigned cuts;
    int entries, first_entry;
    int64_t tick, first_tick;
} Journal;

/* Adds what has happened since the last call. It starts a new file for a new
 * game, after a rewind, and when the file has grown long. */
bool journal_write(Journal *journal, const char *path,
                   const Session *session);

/* Removes the file, even one that a killed process left. */
void journal_end(Journal *journal, const char *path);

/* The reader. Start it with all zeroes. */
typedef struct {
    FILE *in;      /* NULL while there is no journal */
    Replay replay; /* its session, if any, is the last game seen */
    /* A game in line mode jumps over a whole wave at once. If this is set,
     * the follower plays such a jump in steps, one for each call. */
    bool smooths_jumps;
    int64_t goal, step;
} Follower;

typedef enum {
    FOLLOWED_NOTHING,
    FOLLOWED_ON,  /* the same session has moved on */
    FOLLOWED_NEW, /* there is a new session, with no listener */
} Followed;

/* Catches up with the file. Never waits. */
Followed follower_catch_up(Follower *follower, const char *path,
                           Problems *problems);
void follower_free(Follower *follower);
