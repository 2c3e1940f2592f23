/* The save of a game that is being played: a file of its own, which no
 * other process writes. folders.h lists saves, and discards them.
 *
 * A function here that fails notes a problem and loses nothing, so play can
 * go on, and the next write tries again. */
#pragma once

#include "store/folders.h"
#include "store/scores.h"

typedef struct {
    Store *store;
    char id[ID_SIZE];
    uint64_t on_disk;       /* the hash of its file; 0 if it has none */
    char finished[ID_SIZE]; /* the record that its last finish made, or "" */
    bool is_shared; /* it is a copy of the game at the table of that id */
} Save;

/* A server's say in what is kept. */
typedef struct Policy {
    /* `adds` is true of a game that would be one more in the folder. */
    bool (*allows_save)(const Store *store, size_t size, bool adds,
                        Problems *problems);
    /* In place of scores_add, once the entry's replay has been kept. */
    bool (*add_score)(const Store *store, const Score *score,
                      Problems *problems);
    /* Called after each new replay. At home, all replays are kept. */
    void (*limit_replays)(Store *store, const char *newest);
    /* Hears of a game that save_finish could not file. */
    void (*note_unfiled)(const Store *store, const Session *session,
                         const Problems *problems);
    int chat;      /* whether players may talk */
    int game_size; /* the largest save, in KiB */
} Policy;

/* For a new game, or one taken over from a replay. Touches no file. */
void save_begin(Save *save, Store *store, const Session *session);

/* In place of save_begin, for a player's copy of a table's game. It replaces
 * whatever copy they had. */
void save_share(Save *save, Store *store, const char *table);

/* In place of save_begin: a listed game, for the caller to free, or NULL and
 * a problem. One that `has_copy` goes on from the copy as a new save, and
 * the damaged file stays as it is. If the game is over, finish it. */
Session *save_open(Save *save, Store *store, const Listing *listing,
                   Problems *problems);

/* Keeps the write before as a copy. After a finish, it writes nothing until
 * the game has moved on, by a rewind or into endless waves. */
bool save_write(Save *save, const Session *session, Problems *problems);

/* For a game that is over, or can go no further: keeps its replay, adds its
 * score, and removes the save. Doing it twice, even across a crash, adds
 * nothing twice. The score's `record` is then `save->finished`. */
bool save_finish(Save *save, const Session *session, Problems *problems);

/* Writes for the last time and lets go. Other saves in which nothing
 * was done go, so that they never pile up. */
bool save_close(Save *save, const Session *session, Problems *problems);
