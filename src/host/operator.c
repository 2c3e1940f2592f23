#include "host/operator.h"

#include "base/file.h"
#include "host/accounts.h"
#include "host/presence.h"
#include "store/scores.h"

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

/* The player can't come back in until the change is made. */
static bool make_in_absence(Change *change, const Store *store,
                            const char *text, Problems *problems)
{
    Accounts accounts;
    bool made = accounts_read(&accounts, store, problems) &&
                exists(&accounts, store, problems) &&
                presence_take_over(store, problems) &&
                make(change, store, text, problems);
    presence_leave();
    accounts_close(&accounts);
    return made;
}

static bool add(Accounts *accounts, const Store *store, const char *text,
                Problems *problems)
{
    const Fact *other = strcmp(text, BANNED) == 0
                            ? NULL
                            : accounts_find(accounts, NULL, text);
    if (other && !text_same(other->player, store->player))
        return problem_in(problems, NULL,
                          "that key is %s's; first take it from them with "
                          "remove-key, or remove that player",
                          other->player);
    const Fact *account = accounts_find(accounts, store->player, NULL);
    Fact spelt = account ? *account : (Fact){0};
    accounts_add(accounts, account ? spelt.player : store->player, text);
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

bool operator_ban(const Store *store, Problems *problems)
{
    return make_in_absence(add, store, BANNED, problems);
}

bool operator_unban(const Store *store, Problems *problems)
{
    return make(drop, store, BANNED, problems);
}

static bool make_with_key(Change *change, const Store *store,
                          const char *path, Problems *problems)
{
    char *text = file_read(path, 1, problems);
    char *key = text ? public_key_in(text) : NULL;
    if (text && !key)
        problem(problems, 1,
                "this is not a public key; give a file such as "
                "id_ed25519.pub");
    bool made = key && make(change, store, key, problems);
    free(key);
    free(text);
    return made;
}

bool operator_add_key(const Store *store, const char *path,
                      Problems *problems)
{
    return make_with_key(add, store, path, problems);
}

bool operator_remove_key(const Store *store, const char *path,
                         Problems *problems)
{
    return make_with_key(drop, store, path, problems);
}

typedef struct {
    const char *from, *to; /* a NULL `to` drops the scores */
} Renaming;

static bool rename_score(Score *score, const void *context)
{
    const Renaming *renaming = context;
    if (!text_same(score->player, renaming->from))
        return true;
    if (renaming->to)
        snprintf(score->player, sizeof score->player, "%s", renaming->to);
    return renaming->to != NULL;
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
    return scores_revise(store, rename_score,
                         &(Renaming){store->player, name}, problems) &&
           move_home(store, name, problems);
}

bool operator_rename(const Store *store, const char *name, Problems *problems)
{
    return make_in_absence(change_name, store, name, problems);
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
        scores_revise(store, rename_score, &(Renaming){store->player, NULL},
                      problems) &&
        (nftw(home, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
         errno == ENOENT || file_failed(problems, home, "remove"));
    free(home);
    return erased;
}

bool operator_remove(const Store *store, Problems *problems)
{
    return make_in_absence(erase, store, NULL, problems);
}
