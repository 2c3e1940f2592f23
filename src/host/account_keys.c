#include "host/account_keys.h"

#include "host/accounts.h"
#include "host/keys.h"
#include "host/log.h"

enum { MOST_KEYS = 8 };

static bool add_key(Accounts *accounts, const Store *store, const char *key,
                    Problems *problems)
{
    const AccountLine *other = accounts_find(accounts, LINE_KEY, NULL, key);
    if (other && !text_same(other->player, store->player))
        return problem_in(problems, NULL,
                          "that key is %s's; first take it from them with "
                          "remove-key, or remove that player",
                          other->player);
    accounts_remove(accounts, LINE_INVITATION, NULL, key);
    accounts_add(accounts, LINE_KEY, store->player, key, "");
    return true;
}

/* A player is not told who else has a key. */
static bool invite_key(Accounts *accounts, const Store *store,
                       const char *key, Problems *problems)
{
    const char *player = store->player;
    if (accounts_find(accounts, LINE_ANY, player, key))
        return true;
    if (accounts_find(accounts, LINE_KEY, NULL, key))
        return problem_in(problems, NULL, "that key is another player's");
    if (accounts_count(accounts, LINE_KEY, player) +
            accounts_count(accounts, LINE_INVITATION, player) >=
        MOST_KEYS)
        return problem_in(problems, NULL,
                          "%d keys is the most; take one off with remove-key",
                          MOST_KEYS);
    if (!accounts_require(accounts, store, problems))
        return false;
    accounts_add(accounts, LINE_INVITATION, player, key, "");
    return true;
}

static bool remove_key(Accounts *accounts, const Store *store,
                       const char *key, Problems *problems)
{
    if (!accounts_require(accounts, store, problems))
        return false;
    if (!accounts_find(accounts, LINE_ANY, store->player, key))
        return problem_in(problems, NULL, "%s has no such key",
                          store->player);
    accounts_remove(accounts, LINE_ANY, store->player, key);
    return true;
}

static bool remove_own_key(Accounts *accounts, const Store *store,
                           const char *key, Problems *problems)
{
    return remove_key(accounts, store, key, problems) &&
           (accounts_find(accounts, LINE_KEY, store->player, NULL) ||
            problem_in(problems, NULL, "that is your only key, so it stays"));
}

static bool accept_invitation(Accounts *accounts, const Store *store,
                              const char *key, Problems *problems)
{
    return accounts_find(accounts, LINE_INVITATION, store->player, key)
               ? add_key(accounts, store, key, problems)
               : problem_in(problems, NULL,
                            "%s no longer asks for this key; connect again",
                            store->player);
}

static bool refuse_invitation(Accounts *accounts, const Store *store,
                              const char *key, Problems *problems)
{
    (void)problems;
    accounts_remove(accounts, LINE_INVITATION, store->player, key);
    return true;
}

static bool change_and_log(AccountChange *change, const char *event,
                           const Store *store, const char *key,
                           Problems *problems)
{
    bool changed = accounts_change(store, change, key, problems);
    if (changed)
        log_note(store, "%s %s key=%s", store->player, event,
                 public_key_fingerprint(key).text);
    return changed;
}

static bool change_from_file(AccountChange *change, const char *event,
                             const Store *store, const char *path,
                             Problems *problems)
{
    char *key = public_key_read(path, problems);
    bool changed = key && change_and_log(change, event, store, key, problems);
    free(key);
    return changed;
}

bool operator_add_key(const Store *store, const char *path,
                      Problems *problems)
{
    return change_from_file(add_key, "gained", store, path, problems);
}

bool operator_remove_key(const Store *store, const char *path,
                         Problems *problems)
{
    return change_from_file(remove_key, "lost", store, path, problems);
}

bool player_change_key(const Store *store, bool adds, Problems *problems)
{
    return change_from_file(adds ? invite_key : remove_own_key,
                            adds ? "invited" : "lost", store, "-", problems);
}

bool answer_invitation(const Store *store, const char *key, bool agrees,
                       Problems *problems)
{
    return change_and_log(agrees ? accept_invitation : refuse_invitation,
                          agrees ? "gained" : "was refused by", store, key,
                          problems);
}
