/* What a server's operator can do to the account of the store's player. Where
 * it is needed, the player's session is first saved and closed. All of these
 * take a text, so that they fit one table. A `reason` may be "". */
#pragma once

#include "store/store.h"

bool operator_kick(const Store *store, const char *reason,
                   Problems *problems);
bool operator_ban(const Store *store, const char *reason, Problems *problems);
bool operator_unban(const Store *store, const char *unused,
                    Problems *problems);

/* Moves the player's keys, files, scores, rating and seats to a new name. If
 * it is interrupted, it can be run again. */
bool operator_rename(const Store *store, const char *name,
                     Problems *problems);

/* Deletes all of those for ever. */
bool operator_remove(const Store *store, const char *unused,
                     Problems *problems);
