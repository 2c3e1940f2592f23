/* The save of a game that is being played. It has its own file, which no
 * other process writes. folders.h lists saves and deletes them.
 *
 * If a function here fails, it reports a problem and loses nothing. Play can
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

/* How a server limits what is kept. */
typedef struct Policy {
    /* `adds` is true if this save would be one more in the folder. */
    bool (*allows_save)(const Store *store, size_t size, bool adds,
                        Problems *problems);
    /* Used in place of scores_add, once the game's replay is on disk. */
    bool (*add_score)(const Store *store, const Score *score,
                      Problems *problems);
    /* Called after each new replay. At home, all replays are kept. */
    void (*limit_replays)(Store *store, const char *newest);
    /* Called if save_finish fails. */
    void (*finish_failed)(const Store *store, const Session *session,
                          const Problems *problems);
    int chat;      /* whether players may talk */
    int game_size; /* the largest save, in KiB */
} Policy;

/* Starts the save of a new game, or of one taken over from a replay. It
 * touches no file. */
void save_begin(Save *save, Store *store, const Session *session);

/* Starts the save of a player's copy of a shared game. It replaces any copy
 * that they had. */
void save_share(Save *save, Store *store, const char *table);

/* Opens a listed game, for the caller to free. Returns NULL and a problem if
 * it can't. If the listing `has_copy`, the game goes on from that copy as a
 * new save, and the damaged file stays. If the game is over, call
 * save_finish. */
Session *save_open(Save *save, Store *store, const Listing *listing,
                   Problems *problems);

/* Saves, and keeps the previous save as a copy. After save_finish it writes
 * nothing until the game changes, by a rewind or by endless waves. */
bool save_write(Save *save, const Session *session, Problems *problems);

/* For a game that is over or was stopped: keeps its replay, adds its score,
 * and removes the save. Calling it again, even after a crash, adds nothing
 * twice. The score's `record` is then `save->finished`. */
bool save_finish(Save *save, const Session *session, Problems *problems);

/* Saves for the last time, and unlocks. It also removes other saves in which
 * nothing was done, so that they never pile up. */
bool save_close(Save *save, const Session *session, Problems *problems);
