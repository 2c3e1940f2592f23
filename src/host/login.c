#include "host/login.h"

#include "host/account_keys.h"
#include "host/accounts.h"
#include "host/keys.h"
#include "host/log.h"
#include "host/notice.h"
#include "host/presence.h"

#include <ctype.h>

enum { MOST_TRIES = 8, ANSWER_SIZE = 200 };

/* sshd writes a line for each method that the client logged in with. */
static char *read_key(Problems *problems)
{
    static const char METHOD[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    if (!path) {
        problem_in(problems, NULL,
                   "host needs --player, or 'ExposeAuthInfo yes' in "
                   "sshd_config; see glacis-host(7)");
        return NULL;
    }
    char *text = file_read(path, 1, problems);
    char *key = NULL;
    for (char *rest = text; rest && !key;) {
        const char *line = strsep(&rest, "\n");
        if (text_starts(line, METHOD))
            key = public_key_in(line + strlen(METHOD), NULL);
    }
    if (text && !key)
        problem_in(problems, NULL,
                   "this server knows players by their SSH keys; make one "
                   "with ssh-keygen, and connect with that");
    free(text);
    return key;
}

static void set_name(Caller *caller, const char *name)
{
    snprintf(caller->store.player, sizeof caller->store.player, "%s", name);
}

/* A name that the operator gave gets an account even on a full server. The
 * account keeps strangers from taking the name, and lets it be banned. */
static bool open_account(Accounts *accounts, const Store *store,
                         const char *name, Problems *problems)
{
    (void)store, (void)problems;
    accounts_add(accounts, LINE_NAME, name, "", "");
    return true;
}

Phrase login_ban_message(const char *player, const char *reason)
{
    return phrase("%s is banned from this server%s%s", player,
                  *reason ? ": " : "", reason);
}

static bool look_up(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    Accounts accounts;
    bool is_allowed = accounts_read(&accounts, store, problems);
    const AccountLine *account =
        caller->by_key
            ? accounts_find(&accounts, LINE_KEY, NULL, caller->key)
            : accounts_find(&accounts, LINE_ANY, store->player, NULL);
    if (account || caller->by_key)
        set_name(caller, account ? account->player : "");
    else if (is_allowed)
        is_allowed =
            accounts_change(store, open_account, store->player, problems);
    const AccountLine *ban =
        accounts_find(&accounts, LINE_BAN, store->player, NULL);
    if (ban)
        is_allowed = problem_in(
            problems, NULL, "%s",
            login_ban_message(store->player, ban_reason(ban)).text);
    accounts_close(&accounts);
    return is_allowed;
}

bool login_identify(Caller *caller, const char *player, Problems *problems)
{
    set_name(caller, player ? player : "");
    caller->by_key = !player;
    /* With a name, the key is only for the log. */
    caller->key = read_key(player ? IGNORE_PROBLEMS : problems);
    return (player || caller->key) && look_up(caller, problems);
}

/* sshd sets the variable, and the client's address is its first word. */
void login_log(const Caller *caller)
{
    const char *ends = getenv("SSH_CONNECTION");
    if (!ends && !caller->key)
        return;
    ends = ends ? ends : "unknown";
    log_note(&caller->store, "%s connected: address=%.*s key=%s",
             log_name(&caller->store), (int)strcspn(ends, " "), ends,
             caller->key ? public_key_fingerprint(caller->key).text
                         : "unknown");
}

/* Others could mistake such a name for the operator's, even "Admin_2". */
static bool is_reserved(const char *name)
{
    static const char *const RESERVED[] = {
        "admin", "administrator", "glacis",   "moderator", "operator",
        "root",  "server",        "sysadmin", "sysop",     NULL};
    char letters[PLAYER_LENGTH + 1] = "";
    for (int length = 0; *name; name++)
        if (isalpha((unsigned char)*name))
            letters[length++] = *name;
    return text_index(letters, RESERVED) >= 0;
}

static bool has_room(const Accounts *accounts, const Store *store,
                     Problems *problems)
{
    return accounts_count(accounts, LINE_NAME, NULL) <
               host_config(store)->accounts ||
           problem_in(problems, NULL, "this server takes no new players");
}

/* Gives the key to the store's player, unless that name is taken. The same
 * key may be at two prompts at once, and then the first name stands. */
static bool add_player(Accounts *accounts, const Store *store,
                       const char *key, Problems *problems)
{
    if (accounts_find(accounts, LINE_KEY, NULL, key))
        return true;
    if (!has_room(accounts, store, problems))
        return false;
    if (!accounts_name_is_taken(accounts, store, store->player)) {
        accounts_remove(accounts, LINE_INVITATION, NULL, key);
        accounts_add(accounts, LINE_KEY, store->player, key, "");
    }
    return true;
}

/* Leaves the caller without a name if that one is taken. */
static bool claim_name(Caller *caller, const char *name, Problems *problems)
{
    Store wanted = store_of(&caller->store, name);
    if (!accounts_change(&wanted, add_player, caller->key, problems) ||
        !look_up(caller, problems))
        return false;
    if (strcmp(caller->store.player, name) == 0)
        log_note(&wanted, "%s is a new player", name);
    else if (!*caller->store.player)
        puts("That name is taken.");
    return true;
}

/* Returns the answer without the blanks around it, or NULL if the input ends.
 * No valid answer is too long for `line`. */
static const char *ask(const char *question, char line[ANSWER_SIZE])
{
    fputs(question, stdout);
    fflush(stdout);
    int length = 0;
    for (int typed; (typed = getchar()) != '\n';) {
        if (typed == EOF)
            return NULL;
        if (length < ANSWER_SIZE - 1)
            line[length++] = (char)(typed ? typed : '?');
    }
    while (length > 0 && strchr(" \t\r", line[length - 1]))
        length--;
    line[length] = '\0';
    return line + strspn(line, " \t");
}

static bool ask_about_invitation(Caller *caller, const char *player,
                                 Problems *problems)
{
    static const char *const ANSWERS[] = {"yes", "y", "no", "n", NULL};
    printf("The player %s asks to add your SSH key to their account. If you "
           "agree,\nyou will play under that name. Agree only if that player "
           "is you.\n",
           player);
    for (int i = 0; i < MOST_TRIES; i++) {
        char line[ANSWER_SIZE];
        const char *answer = ask("Is that you? Type yes or no: ", line);
        if (!answer)
            break;
        int index = text_index(answer, ANSWERS);
        if (index < 0)
            continue;
        Store theirs = store_of(&caller->store, player);
        return answer_invitation(&theirs, caller->key, *ANSWERS[index] == 'y',
                                 problems) &&
               look_up(caller, problems);
    }
    return problem_in(problems, NULL, "no answer was given");
}

static bool ask_for_name(Caller *caller, Problems *problems)
{
    puts("Welcome to glacis. Choose the name that others will see; this "
         "server\nwill know you by your SSH key from now on.");
    for (int i = 0; !*caller->store.player; i++) {
        char line[ANSWER_SIZE];
        const char *name = i < MOST_TRIES ? ask("Your name: ", line) : NULL;
        if (!name)
            return problem_in(problems, NULL, "no name was chosen");
        if (!player_name_is_valid(name))
            puts("A name is " PLAYER_RULE ".");
        else if (is_reserved(name))
            puts("That name is kept for the operator.");
        else if (!claim_name(caller, name, problems))
            return false;
    }
    return true;
}

bool login_register(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    Accounts accounts;
    bool good = accounts_read(&accounts, store, problems) &&
                presence_take_slot(store, false, problems);
    EACH (const AccountLine, line, accounts.lines)
        if (good && !*store->player && line->kind == LINE_INVITATION &&
            strcmp(line->key, caller->key) == 0)
            good = ask_about_invitation(caller, line->player, problems);
    if (good && !*store->player)
        good = has_room(&accounts, store, problems) &&
               ask_for_name(caller, problems);
    accounts_close(&accounts);
    return good;
}

bool login_admit(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    FileName before = player_file_name(store->player);
    /* While this waited for its turn, the operator may have changed things.
     */
    bool admitted = presence_take_over(store, "you connected again elsewhere",
                                       problems) &&
                    server_is_open(store, problems) &&
                    look_up(caller, problems) &&
                    (text_same(store->player, before.text) ||
                     problem_in(problems, NULL,
                                "your account has just changed; connect "
                                "again")) &&
                    presence_take_slot(store, false, problems);
    presence_admit_next();
    return admitted;
}
