/* Who is connected, what they are doing, and who is watching them. Each
 * player has a file in the store's `live` folder, and holds a lock on it
 * while they are here. A process is at most one player, so these functions
 * take no handle. */
#pragma once

#include "store/store.h"
#include "store/summary.h"

typedef enum { IN_LOBBY, PLAYING, PLAYING_UNSEEN, WATCHING } Activity;
extern const char *const ACTIVITY_NAMES[];

typedef struct {
    char player[PLAYER_LENGTH + 1];
    int doing;
    Summary game;                 /* while PLAYING */
    char whom[PLAYER_LENGTH + 1]; /* while WATCHING */
    int audience;
} Status;

typedef ARRAY(Status) Statuses;

/* Returns false if the player is here already, in another process. */
bool presence_enter(const Store *store);

/* Makes that other process save and quit, and tell its player `why`. A third
 * process waits until presence_admit_next or presence_leave. */
bool presence_take_over(const Store *store, const char *why,
                        Problems *problems);
void presence_admit_next(void);

/* If another process is waiting to take over from this one, returns its
 * reason, for the caller to free. Otherwise returns NULL. */
char *presence_takeover_reason(void);
void presence_leave(void);

/* `game` may be NULL. IN_LOBBY becomes WATCHING while this player watches
 * another. */
void presence_set_status(Activity doing, const Summary *game);
int presence_count_watchers(void);

/* presence_find returns false if that player is not here. Don't call these
 * while watching: they close files, which would drop the watcher's lock. */
bool presence_find(const Store *store, const char *player, Status *status);
Statuses presence_list(const Store *store);

/* After presence_find has failed, this adds a problem that gives the real
 * cause. It always returns false. */
bool presence_explain_absence(const Store *store, const char *player,
                              Problems *problems);

/* Returns false and a problem if the store's folder has no locks. */
bool presence_check_locks(const Store *store, Problems *problems);

/* Starts to watch a player. Returns a file for the next two functions, or
 * -1. */
int presence_watch(const Store *store, const char *player);
bool presence_read_status(int status_file, Status *status);
void presence_stop_watching(int status_file);

/* "" if there is no HOME. */
Path presence_journal_path(const Store *store, const char *player);

/* Wakes every player's process, so that it looks for a notice. */
void presence_wake_all(const Store *store);

/* A server has a limited number of slots for connections. This takes one,
 * until presence_leave. Commands that only print have separate slots. */
bool presence_take_slot(const Store *store, bool only_prints,
                        Problems *problems);

/* Opens a file in the `live` folder for locking. Returns -1 and a problem if
 * it can't. */
int presence_open_lock(const Store *store, const char *name,
                       Problems *problems);
