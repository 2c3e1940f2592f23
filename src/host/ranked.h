/* A server's leaderboards. A player has only their best games there, so the
 * score file stays bounded, and each of those keeps a record of its own,
 * which outlasts the replay. */
#pragma once

#include "host/config.h"

/* In place of scores_add, for an entry whose replay has just been kept.
 * Ranked or not, it gets its line among the server's finished games. */
bool ranked_add(const Store *store, const Score *score, Problems *problems);

/* Takes out the entry of that record, whoever's it is. */
bool ranked_remove(const Store *store, const char *record,
                   Problems *problems);
