/* The regular work of each player's process in a shared game: everything that
 * depends on real time.
 *
 * To notice a frozen or dead process, one player asks in the shared log who
 * is there, and drops any player who does not answer. The heartbeat also ends
 * a wait that has lasted too long. One process, the "keeper", also writes the
 * ticks and plays the bots. */
#pragma once

#include "match/table/table.h"

enum {
    PAUSE_SECONDS = 30, /* the longest that one player can pause the others */
    READY_SECONDS = 60, /* the longest that a ready player waits for a wave */
};

/* Catches up with the log, and does what is due. Returns the longest wait
 * before the next call, or NEVER. Call it after a SIGURG or a request too. */
int64_t heartbeat_run(Table *table, int64_t now);

/* The seconds until the next wave starts by itself, or -1 if it won't. */
int heartbeat_countdown(const Table *table, int64_t now);

void heartbeat_free(Heartbeat *heartbeat);
