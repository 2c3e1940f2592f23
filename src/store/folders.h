/* A player's two folders of records: saves, and replays of finished games.
 * This lists, locks and removes them. saves.h writes them. */
#pragma once

#include "store/record.h"
#include "store/store.h"

#include <sys/types.h>
#include <time.h>

enum { ID_SIZE = 64, REPLAYS_KEPT = 100 };

/* What follows the id in a file's name. */
#define RECORD_ENDING ".rec"
#define COPY_ENDING ".rec.old"

typedef struct {
    char id[ID_SIZE];
    int64_t written; /* in nanoseconds */
    Condition condition;
    bool has_copy;   /* it is damaged, but the save before it is good */
    pid_t holder;    /* another process that is playing it, or 0 */
    Summary summary; /* of the record or its copy, or all zeroes */
    char *path;
    char *fault; /* NULL, or "FILE: what is wrong" */
} Listing;

typedef ARRAY(Listing) Folder;

static inline bool listing_is_blank(const Listing *listing)
{
    return listing->condition == RECORD_GOOD &&
           summary_is_blank(&listing->summary);
}

/* `location` is STORE_SAVES or STORE_REPLAYS. Newest first, except that games
 * in which nothing was done come last. A replay opens with record_load. */
Folder folder_list(Store *store, Location location);

/* The start of that list, without reading the rest: the newest `count` games
 * in which something was done, and then any newer blank ones. */
Folder folder_list_newest(Store *store, Location location, int count);
void folder_free(Folder *folder);

/* Deletes a record and its copy. It refuses a save that is in use. */
bool folder_discard(Store *store, Location location, const char *id,
                    Problems *problems);

/* "" if there is no HOME. */
Path folder_path(const Store *store, Location location, const char *id,
                 const char *ending);

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } Lock;

/* Keeps other processes from using a save. Any result but LOCK_TAKEN comes
 * with a problem. */
Lock save_lock(Store *store, const char *id, Problems *problems);
void save_unlock(Store *store, const char *id);

/* For a save whose player lost their connection unnoticed. This tells the
 * process that holds it to save and quit, and waits a few seconds at most. */
void save_take_over(Store *store, const Listing *listing);
