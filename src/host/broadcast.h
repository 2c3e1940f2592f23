/* The player's side of being watched. This keeps their status up to date, and
 * writes their live journal while anyone watches. */
#pragma once

#include "store/journal.h"
#include "ui/ui.h"

typedef struct {
    Observer observer;
    const Session *session; /* only compared, since it may be freed */
    bool is_present;
    int audience;
    int64_t counted_at; /* when the watchers were last counted */
    Journal journal;
    Path path; /* of the journal, while there is one */
} Broadcast;

/* Follows the game on the screen. `broadcast` must not move in memory until
 * it is stopped. */
void broadcast_start(Broadcast *broadcast, Ui *ui);
void broadcast_stop(Broadcast *broadcast);

/* For a game with no screen: start with all zeroes, and call this before each
 * wait. Returns the longest wait before the next call, or NEVER. */
int64_t broadcast_update(Broadcast *broadcast, const Store *store,
                         const Session *session, bool allowed, int64_t now);
