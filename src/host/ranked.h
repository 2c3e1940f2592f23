/* A server's leaderboards. A player has only their best games there, so the
 * score file stays bounded, and each of those keeps a record of its own,
 * which outlasts the replay. */
#pragma once

#include "host/config.h"

/* In place of scores_add, for an entry whose replay has just been kept. */
bool ranked_add(const Store *store, const Score *score, Problems *problems);
