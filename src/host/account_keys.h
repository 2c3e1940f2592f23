/* Adding and removing the SSH keys of the store's player. `path` is a public
 * key's file, or "-" for standard input. */
#pragma once

#include "store/store.h"

/* The operator's key works at once. Adding one opens the account if need be.
 */
bool operator_add_key(const Store *store, const char *path,
                      Problems *problems);
bool operator_remove_key(const Store *store, const char *path,
                         Problems *problems);

/* Adds or removes the key on standard input. Anyone can copy a public key, so
 * a player only invites one. It becomes theirs when its holder connects and
 * agrees. A player may have only a few keys, and must keep one. */
bool player_change_key(const Store *store, bool adds, Problems *problems);

/* The answer of the holder of `key` to the store's player's invitation. */
bool answer_invitation(const Store *store, const char *key, bool agrees,
                       Problems *problems);
