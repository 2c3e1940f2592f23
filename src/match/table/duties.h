/* What each process at a table owes the others: all that hangs on real time.
 * It answers roll calls, drops whoever doesn't, and ends a wait that has gone
 * on too long. The keeper's also writes the ticks and plays the bots. */
#pragma once

#include "match/table/table.h"

enum {
    PAUSE_SECONDS = 30, /* after which the others go on */
    READY_SECONDS = 60, /* that one who is ready waits for the rest */
};

/* Catches up, and does what is due. Returns how soon to call it again at the
 * latest, or NEVER. Call it after a SIGURG too. */
int64_t duties_do(Table *table, int64_t now);

/* The seconds until the next wave comes unasked, or -1 if it won't. */
int duties_countdown(const Table *table, int64_t now);

void duties_free(Duties *duties);
