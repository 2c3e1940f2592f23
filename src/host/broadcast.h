/* The player's side of spectating: keeps their status up to date and, while
 * anyone is watching, their live journal. It never polls. */
#pragma once

#include "store/journal.h"
#include "ui/ui.h"

typedef struct {
    Observer observer;
    const Session *session; /* only ever compared */
    bool present;
    int audience;
    int64_t counted; /* when that last was */
    Journal journal;
    char *path; /* of the journal, while there is one */
} Broadcast;

/* Follows the game on the screens. It must stay where it is until it is
 * stopped. */
void broadcast_start(Broadcast *broadcast, Ui *ui);
void broadcast_stop(Broadcast *broadcast);

/* For a game with no screen: start with all zeroes, and call this before
 * each wait. Returns how soon to call it again at the latest, or NEVER. */
int64_t broadcast_update(Broadcast *broadcast, const Store *store,
                         const Session *session, bool allowed, int64_t now);
