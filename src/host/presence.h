/* Who is here, what they are doing, and who is watching them. Each player
 * has a file in the store's live folder, and being here is a lock on it.
 * A process is here as one player at most, so there is no handle. */
#pragma once

#include "store/store.h"
#include "store/summary.h"

typedef enum { IN_LOBBY, PLAYING, PLAYING_UNSEEN, WATCHING } Doing;
extern const char *const DOING_NAMES[];

typedef struct {
    char player[PLAYER_LENGTH + 1];
    int doing;
    Summary game;                 /* while PLAYING */
    char whom[PLAYER_LENGTH + 1]; /* while WATCHING */
    int audience;
} Status;

typedef ARRAY(Status) Statuses;

/* False if the player is here already, in another process. */
bool presence_enter(const Store *store);

/* Has that other process save and quit, and tell its player `why`. Any later
 * one waits its turn until presence_admit_next or presence_leave. */
bool presence_take_over(const Store *store, const char *why,
                        Problems *problems);
void presence_admit_next(void);

/* Why another process is waiting to take over from this one, for the caller
 * to free. NULL if none is. */
char *presence_why_wanted(void);
void presence_leave(void);

/* `game` may be NULL. IN_LOBBY is WATCHING while a ticket is held. */
void presence_tell(Doing doing, const Summary *game);
int presence_audience(void);

/* False if that player is not here. Neither may be used while watching. */
bool presence_find(const Store *store, const char *player, Status *status);
Statuses presence_list(const Store *store);

/* After presence_find has failed, this adds a problem that gives the real
 * cause. It always returns false. */
bool presence_explain_absence(const Store *store, const char *player,
                              Problems *problems);

/* Returns false and a problem if the store's folder has no locks. */
bool presence_check_locks(const Store *store, Problems *problems);

/* Joins a player's audience, and gives a ticket, or -1. */
int presence_watch(const Store *store, const char *player);
bool presence_look(int ticket, Status *status);
void presence_stop_watching(int ticket);

/* For the caller to free. NULL if there is no HOME. */
char *presence_journal_path(const Store *store, const char *player);

/* Has everyone who is here look up, if they were waiting for a key. */
void presence_wake_all(const Store *store);

/* Takes one of a server's seats until presence_leave. Those who only want a
 * list printed have seats of their own. */
bool presence_take_slot(const Store *store, bool for_a_list,
                        Problems *problems);

/* Opens a file of the live folder for locking, or gives -1 and a problem. */
int presence_open_lock(const Store *store, const char *name,
                       Problems *problems);
