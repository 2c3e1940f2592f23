/* A server's accounts: each name, the SSH keys that it is known by, and
 * whether it is banned. They are the lines of one small file. */
#pragma once

#include "base/memory.h"
#include "store/store.h"

#define BANNED "banned"

/* A line of the file. Every account has one whose `text` is empty. */
typedef struct {
    char player[PLAYER_LENGTH + 1]; /* "" if the line is only a comment */
    char *text;                     /* "", BANNED or a key */
    char *note; /* the rest of the line: a comment, or a ban's reason */
} Fact;

typedef struct {
    ARRAY(Fact) facts;
    int lock; /* or -1 */
} Accounts;

/* Either way `accounts` is to be closed, even on false. Opened to change,
 * it keeps other writers waiting until then. */
bool accounts_read(Accounts *accounts, const Store *store,
                   Problems *problems);
bool accounts_open_to_change(Accounts *accounts, const Store *store,
                             Problems *problems);
bool accounts_write(const Accounts *accounts, const Store *store,
                    Problems *problems);
void accounts_close(Accounts *accounts);

/* The first that matches, or NULL. A NULL `player` or `text` matches any. */
const Fact *accounts_find(const Accounts *accounts, const char *player,
                          const char *text);
int accounts_count(const Accounts *accounts, const char *player,
                   const char *text);

/* Adding what is there already only changes its note, unless that is "". */
void accounts_add(Accounts *accounts, const char *player, const char *text,
                  const char *note);
void accounts_drop(Accounts *accounts, const char *player, const char *text);

/* Whether a name has an account, or files from before there were any. */
bool accounts_name_is_taken(const Accounts *accounts, const Store *store,
                            const char *name);

/* A ban's reason, which the player is told, or "". */
const char *fact_reason(const Fact *ban);

typedef struct {
    const char *player; /* as it is first spelt */
    int keys;
    bool banned;
} Account;
typedef ARRAY(Account) AccountList;

/* In the file's order. The names last as long as `accounts` is unchanged. */
AccountList accounts_list(const Accounts *accounts);
