/* Who is connecting to a server, and whether they may come in. */
#pragma once

#include "base/phrase.h"
#include "host/config.h"

typedef struct {
    Store store; /* it has no player until one is known */
    char *key;   /* the one that sshd accepted, or NULL if sshd doesn't say */
    bool by_key; /* false if the operator gave the name with --player */
} Caller;

/* If `player` is NULL, this looks up the key in $SSH_USER_AUTH, and leaves
 * the store's player empty for a new key. Returns false for a banned player.
 */
bool login_identify(Caller *caller, const char *player, Problems *problems);

/* What a banned player is told. */
Phrase login_ban_message(const char *player, const char *reason);

/* Logs the caller's address and key. */
void login_log(const Caller *caller);

/* Asks the holder of a new key whether they are a player who invited it, or
 * else to choose a name. This uses plain lines of text. */
bool login_register(Caller *caller, Problems *problems);

/* Closes the player's earlier session, if any, and takes a slot. */
bool login_admit(Caller *caller, Problems *problems);
