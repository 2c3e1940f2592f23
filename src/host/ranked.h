/* What a server keeps of finished games. A leaderboard has only each player's
 * best games, so that the score file stays small. Each of those games keeps a
 * copy of its replay file (its "record"), even after the player's own replay
 * is removed. */
#pragma once

#include "base/phrase.h"
#include "host/config.h"

/* Used in place of scores_add, once the game's replay is on disk. Every game
 * also gets a line in the server's list of finished games. */
bool ranked_add(const Store *store, const Score *score, Problems *problems);

/* Removes the oldest replays beyond REPLAYS_KEPT, but never `newest`. */
void ranked_limit_replays(Store *store, const char *newest);

/* Returns a sentence that tells the player what the two functions above have
 * deleted to save space, or "". Each is returned only once. */
Phrase ranked_take_removals(void);

/* Removes the score that has this record, whoever it belongs to. */
bool ranked_remove(const Store *store, const char *record,
                   Problems *problems);
