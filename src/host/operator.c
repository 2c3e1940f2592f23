#include "host/operator.h"

#include "base/file.h"
#include "host/accounts.h"
#include "host/keys.h"
#include "host/log.h"
#include "host/login.h"
#include "host/presence.h"

#include <errno.h>
#include <ftw.h>
#include <unistd.h>

/* Changes the accounts, and whatever else goes with that. */
typedef bool Change(Accounts *accounts, const Store *store, const char *text,
                    Problems *problems);

static bool exists(const Accounts *accounts, const Store *store,
                   Problems *problems)
{
    return accounts_name_is_taken(accounts, store, store->player) ||
           problem_in(problems, NULL,
                      "there is no player called %s; 'glacis admin list' "
                      "names them",
                      store->player);
}

static bool make(Change *change, const Store *store, const char *text,
                 Problems *problems)
{
    Accounts accounts;
    bool made = accounts_open_to_change(&accounts, store, problems) &&
                change(&accounts, store, text, problems) &&
                accounts_write(&accounts, store, problems);
    accounts_close(&accounts);
    return made;
}

/* The player can't come back in until presence_leave. */
static bool send_away(const Store *store, const char *why, Problems *problems)
{
    char *parting = text_format("the operator closed this session%s%s",
                                *why ? ": " : "", why);
    bool gone = presence_take_over(store, parting, problems);
    free(parting);
    return gone;
}

static bool make_in_absence(Change *change, const Store *store,
                            const char *text, const char *why,
                            Problems *problems)
{
    Accounts accounts;
    bool made = accounts_read(&accounts, store, problems) &&
                exists(&accounts, store, problems) &&
                send_away(store, why, problems) &&
                make(change, store, text, problems);
    presence_leave();
    accounts_close(&accounts);
    return made;
}

bool operator_kick(const Store *store, const char *reason, Problems *problems)
{
    if (!presence_find(store, store->player, &(Status){0}))
        return problem_in(problems, NULL, "%s is not here now",
                          store->player);
    bool gone = send_away(store, reason, problems);
    presence_leave();
    return gone;
}

/* Under the name as the account spells it. */
static void add(Accounts *accounts, const Store *store, const char *text,
                const char *note)
{
    const Fact *account = accounts_find(accounts, store->player, NULL);
    Fact spelt = account ? *account : (Fact){0};
    accounts_add(accounts, account ? spelt.player : store->player, text,
                 note);
}

static bool ban(Accounts *accounts, const Store *store, const char *reason,
                Problems *problems)
{
    (void)problems;
    add(accounts, store, BANNED, reason);
    return true;
}

static bool drop(Accounts *accounts, const Store *store, const char *text,
                 Problems *problems)
{
    if (!exists(accounts, store, problems))
        return false;
    if (!accounts_find(accounts, store->player, text))
        return problem_in(problems, NULL, "%s %s", store->player,
                          strcmp(text, BANNED) == 0 ? "is not banned"
                                                    : "has no such key");
    accounts_drop(accounts, store->player, text);
    return true;
}

bool operator_ban(const Store *store, const char *reason, Problems *problems)
{
    char *why = login_ban_message(store->player, reason);
    bool banned = make_in_absence(ban, store, reason, why, problems);
    free(why);
    return banned;
}

bool operator_unban(const Store *store, const char *unused,
                    Problems *problems)
{
    (void)unused;
    return make(drop, store, BANNED, problems);
}

static bool add_key(Accounts *accounts, const Store *store, const char *key,
                    Problems *problems)
{
    const Fact *other = accounts_find(accounts, NULL, key);
    if (other && !text_same(other->player, store->player))
        return problem_in(problems, NULL,
                          "that key is %s's; first take it from them with "
                          "remove-key, or remove that player",
                          other->player);
    add(accounts, store, key, "");
    return true;
}

static int keys_of(const Accounts *accounts, const char *player)
{
    return accounts_count(accounts, player, NULL) -
           accounts_count(accounts, player, "") -
           accounts_count(accounts, player, BANNED);
}

/* A player is not told whose a key is. */
static bool add_own_key(Accounts *accounts, const Store *store,
                        const char *key, Problems *problems)
{
    enum { KEYS_MOST = 8 };
    if (accounts_find(accounts, NULL, key))
        return accounts_find(accounts, store->player, key) ||
               problem_in(problems, NULL, "that key is another player's");
    if (keys_of(accounts, store->player) >= KEYS_MOST)
        return problem_in(problems, NULL,
                          "%d keys is the most; take one off with remove-key",
                          KEYS_MOST);
    return exists(accounts, store, problems) &&
           add_key(accounts, store, key, problems);
}

static bool drop_own_key(Accounts *accounts, const Store *store,
                         const char *key, Problems *problems)
{
    return drop(accounts, store, key, problems) &&
           (keys_of(accounts, store->player) > 0 ||
            problem_in(problems, NULL, "that is your only key, so it stays"));
}

static bool make_with_key(Change *change, const Store *store,
                          const char *path, Problems *problems)
{
    char *key = public_key_read(path, problems);
    bool made = key && make(change, store, key, problems);
    if (made)
        log_note(store, "%s %s key=%s", store->player,
                 change == add_key || change == add_own_key ? "gained"
                                                            : "lost",
                 public_key_fingerprint(key).text);
    free(key);
    return made;
}

bool operator_add_key(const Store *store, const char *path,
                      Problems *problems)
{
    return make_with_key(add_key, store, path, problems);
}

bool operator_remove_key(const Store *store, const char *path,
                         Problems *problems)
{
    return make_with_key(drop, store, path, problems);
}

bool player_add_key(const Store *store, const char *path, Problems *problems)
{
    return make_with_key(add_own_key, store, path, problems);
}

bool player_remove_key(const Store *store, const char *path,
                       Problems *problems)
{
    return make_with_key(drop_own_key, store, path, problems);
}

/* A NULL name drops the entry. */
static bool rename_score(Score *score, const void *name)
{
    if (name)
        snprintf(score->player, sizeof score->player, "%s",
                 (const char *)name);
    return name != NULL;
}

static bool move_home(const Store *store, const char *name,
                      Problems *problems)
{
    Store renamed = store_of(store, name);
    char *from = store_path(store, PLACE_HOME);
    char *to = store_path(&renamed, PLACE_HOME);
    bool moved = rename(from, to) == 0 || errno == ENOENT ||
                 file_failed(problems, from, "move");
    free(from);
    free(to);
    return moved;
}

/* After a try that was cut short, the files may have the new name already,
 * and then there are none under the old one. */
static bool name_is_free(const Accounts *accounts, const Store *store,
                         const char *name)
{
    const Accounts none = {0};
    return text_same(name, store->player) ||
           !(accounts_find(accounts, name, NULL) ||
             (accounts_name_is_taken(&none, store, name) &&
              accounts_name_is_taken(&none, store, store->player)));
}

static bool change_name(Accounts *accounts, const Store *store,
                        const char *name, Problems *problems)
{
    if (!name_is_free(accounts, store, name))
        return problem_in(problems, NULL, "the name %s is taken", name);
    EACH (Fact, fact, accounts->facts)
        if (text_same(fact->player, store->player))
            snprintf(fact->player, sizeof fact->player, "%s", name);
    return scores_revise(store, rename_score, name, problems) &&
           move_home(store, name, problems);
}

bool operator_rename(const Store *store, const char *name, Problems *problems)
{
    return make_in_absence(change_name, store, name,
                           "your name is being changed", problems);
}

static int remove_one(const char *path, const struct stat *status, int type,
                      struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static bool erase(Accounts *accounts, const Store *store, const char *text,
                  Problems *problems)
{
    enum { OPEN_FOLDERS = 4 };
    accounts_drop(accounts, store->player, text);
    char *home = store_path(store, PLACE_HOME);
    bool erased =
        scores_revise(store, rename_score, NULL, problems) &&
        (nftw(home, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
         errno == ENOENT || file_failed(problems, home, "remove"));
    free(home);
    return erased;
}

bool operator_remove(const Store *store, const char *unused,
                     Problems *problems)
{
    (void)unused;
    return make_in_absence(erase, store, NULL,
                           "your account is being removed", problems);
}
