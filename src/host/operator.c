#include "host/operator.h"

#include "host/accounts.h"
#include "host/login.h"
#include "host/presence.h"
#include "match/table/listing.h"
#include "store/ladder.h"

#include <errno.h>

/* The player can't come back in until presence_leave. */
static bool close_session(const Store *store, const char *why,
                          Problems *problems)
{
    Phrase message =
        phrase("the operator closed this session%s%s", *why ? ": " : "", why);
    return presence_take_over(store, message.text, problems);
}

static bool change_while_away(AccountChange *change, const Store *store,
                              const char *text, const char *why,
                              Problems *problems)
{
    Accounts accounts;
    bool changed = accounts_read(&accounts, store, problems) &&
                   accounts_require(&accounts, store, problems) &&
                   close_session(store, why, problems) &&
                   accounts_change(store, change, text, problems);
    presence_leave();
    accounts_close(&accounts);
    return changed;
}

bool operator_kick(const Store *store, const char *reason, Problems *problems)
{
    if (!presence_find(store, store->player, &(Status){0}))
        return problem_in(problems, NULL, "%s is not here now",
                          store->player);
    bool closed = close_session(store, reason, problems);
    presence_leave();
    return closed;
}

static bool ban(Accounts *accounts, const Store *store, const char *reason,
                Problems *problems)
{
    (void)problems;
    accounts_add(accounts, LINE_BAN, store->player, "", reason);
    return true;
}

bool operator_ban(const Store *store, const char *reason, Problems *problems)
{
    Phrase why = login_ban_message(store->player, reason);
    return change_while_away(ban, store, reason, why.text, problems);
}

static bool unban(Accounts *accounts, const Store *store, const char *unused,
                  Problems *problems)
{
    (void)unused;
    if (!accounts_require(accounts, store, problems))
        return false;
    if (!accounts_find(accounts, LINE_BAN, store->player, NULL))
        return problem_in(problems, NULL, "%s is not banned", store->player);
    accounts_remove(accounts, LINE_BAN, store->player, NULL);
    return true;
}

bool operator_unban(const Store *store, const char *unused,
                    Problems *problems)
{
    return accounts_change(store, unban, unused, problems);
}

/* A NULL name removes the score. */
static bool rename_score(Score *score, const void *name)
{
    if (name)
        snprintf(score->player, sizeof score->player, "%s",
                 (const char *)name);
    return name != NULL;
}

/* Changes the name in the files that all players share. NULL removes it. */
static bool rename_everywhere(const Store *store, const char *name,
                              Problems *problems)
{
    return scores_revise(store, rename_score, name, problems) &&
           meeting_rename_player(store, name ? name : REMOVED_PLAYER,
                                 problems) &&
           ladder_rename_player(store, name, problems);
}

static bool move_home(const Store *store, const char *name,
                      Problems *problems)
{
    Store renamed = store_of(store, name);
    Path from = store_path(store, STORE_HOME);
    Path to = store_path(&renamed, STORE_HOME);
    return rename(from.text, to.text) == 0 || errno == ENOENT ||
           file_failed(problems, from.text, "move");
}

/* An interrupted rename may have moved the files already. Then there are
 * files under the new name and none under the old one, and the name is free.
 */
static bool name_is_free(const Accounts *accounts, const Store *store,
                         const char *name)
{
    const Accounts none = {0};
    return text_same(name, store->player) ||
           !(accounts_find(accounts, LINE_ANY, name, NULL) ||
             (accounts_name_is_taken(&none, store, name) &&
              accounts_name_is_taken(&none, store, store->player)));
}

static bool change_name(Accounts *accounts, const Store *store,
                        const char *name, Problems *problems)
{
    if (!name_is_free(accounts, store, name))
        return problem_in(problems, NULL, "the name %s is taken", name);
    EACH (AccountLine, line, accounts->lines)
        if (text_same(line->player, store->player))
            snprintf(line->player, sizeof line->player, "%s", name);
    return rename_everywhere(store, name, problems) &&
           move_home(store, name, problems);
}

bool operator_rename(const Store *store, const char *name, Problems *problems)
{
    return change_while_away(change_name, store, name,
                             "your name is being changed", problems);
}

static bool remove_account(Accounts *accounts, const Store *store,
                           const char *unused, Problems *problems)
{
    (void)unused;
    accounts_remove(accounts, LINE_ANY, store->player, NULL);
    Path home = store_path(store, STORE_HOME);
    return rename_everywhere(store, NULL, problems) &&
           (file_remove_tree(home.text) ||
            file_failed(problems, home.text, "remove"));
}

bool operator_remove(const Store *store, const char *unused,
                     Problems *problems)
{
    (void)unused;
    return change_while_away(remove_account, store, NULL,
                             "your account is being removed", problems);
}
