/* What a server's operator can do to an account. The store's player is the
 * one meant. Any session of theirs is first saved and closed, where it has
 * to be. All take a text, so that they fit one table; a `reason` may be "".
 */
#pragma once

#include "store/store.h"

bool operator_kick(const Store *store, const char *reason,
                   Problems *problems);
bool operator_ban(const Store *store, const char *reason, Problems *problems);
bool operator_unban(const Store *store, const char *unused,
                    Problems *problems);

/* Moves the keys, the files and the scores. Cut short, it can be run again.
 */
bool operator_rename(const Store *store, const char *name,
                     Problems *problems);

/* Deletes all three for good. */
bool operator_remove(const Store *store, const char *unused,
                     Problems *problems);

/* `path` is that of a public key, or "-" for standard input. Adding opens
 * the account if need be. */
bool operator_add_key(const Store *store, const char *path,
                      Problems *problems);
bool operator_remove_key(const Store *store, const char *path,
                         Problems *problems);

/* The same two for a player, who can have only so many and must keep one. */
bool player_add_key(const Store *store, const char *path, Problems *problems);
bool player_remove_key(const Store *store, const char *path,
                       Problems *problems);
