/* Who is connecting to a server, and whether they may come in. */
#pragma once

#include "host/config.h"

typedef struct {
    Store store; /* with no player until one is known */
    char *key;   /* that sshd accepted; NULL if it doesn't say */
    bool by_key; /* or else the name was given */
} Caller;

/* With a NULL `player`, goes by the key in $SSH_USER_AUTH, and leaves the
 * store's player empty if that key is new. False for a banned player. */
bool login_identify(Caller *caller, const char *player, Problems *problems);

/* What a banned player is told, for the caller to free. */
char *login_ban_message(const char *player, const char *reason);

/* Notes in the log where the caller is, and their key. */
void login_log(const Caller *caller);

/* Has a new key choose its name, in plain lines on the terminal. */
bool login_enrol(Caller *caller, Problems *problems);

/* Takes over from the player's earlier session, if any, and takes a seat. */
bool login_admit(Caller *caller, Problems *problems);
