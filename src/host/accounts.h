/* A server's accounts: each player's name, the SSH keys that identify them,
 * and whether they are banned. These are the lines of one small file. */
#pragma once

#include "store/store.h"

/* In a search, LINE_ANY matches every line that names a player. */
typedef enum {
    LINE_ANY,
    LINE_COMMENT,
    LINE_NAME, /* every account has one */
    LINE_KEY,
    LINE_INVITATION, /* a key whose holder has not yet agreed */
    LINE_BAN,
} LineKind;

typedef struct {
    LineKind kind;
    char player[PLAYER_LENGTH + 1]; /* "" for a comment */
    char *key;                      /* or "" */
    char *note; /* the rest of the line: a comment, or a ban's reason */
} AccountLine;

typedef struct {
    ARRAY(AccountLine) lines;
} Accounts;

/* Close `accounts` afterwards, even if this fails. */
bool accounts_read(Accounts *accounts, const Store *store,
                   Problems *problems);
void accounts_close(Accounts *accounts);

/* Locks and reads the file, and calls `change` with `text`. If that returns
 * true, this writes the file. */
typedef bool AccountChange(Accounts *accounts, const Store *store,
                           const char *text, Problems *problems);
bool accounts_change(const Store *store, AccountChange *change,
                     const char *text, Problems *problems);

/* In these three, a NULL `player` or `key` matches any. */
const AccountLine *accounts_find(const Accounts *accounts, LineKind kind,
                                 const char *player, const char *key);
int accounts_count(const Accounts *accounts, LineKind kind,
                   const char *player);
void accounts_remove(Accounts *accounts, LineKind kind, const char *player,
                     const char *key);

/* Opens the account too, if it is new. If the line is there already, only its
 * note changes, and only if `note` is not "". */
void accounts_add(Accounts *accounts, LineKind kind, const char *player,
                  const char *key, const char *note);

/* Whether a name has an account, or has files without one. */
bool accounts_name_is_taken(const Accounts *accounts, const Store *store,
                            const char *name);

/* Returns false and a problem if the store's player is not such a name. */
bool accounts_require(const Accounts *accounts, const Store *store,
                      Problems *problems);

/* The reason that a banned player is told, or "". */
const char *ban_reason(const AccountLine *ban);

typedef struct {
    const char *player; /* as the file first spells it */
    int keys;
    bool banned;
} Account;
typedef ARRAY(Account) AccountList;

/* In the file's order. The names last as long as `accounts` is unchanged. */
AccountList accounts_list(const Accounts *accounts);
