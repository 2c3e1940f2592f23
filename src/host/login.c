#include "host/login.h"

#include "base/file.h"
#include "host/accounts.h"
#include "host/keys.h"
#include "host/log.h"
#include "host/notice.h"
#include "host/presence.h"

#include <ctype.h>

enum { NAME_TRIES = 8 };

/* sshd writes a line for each way in which the client proved itself. */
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
        if (strncmp(line, METHOD, strlen(METHOD)) == 0)
            key = public_key_in(line + strlen(METHOD), NULL);
    }
    if (text && !key)
        problem_in(problems, NULL,
                   "this server knows players by their SSH keys; make one "
                   "with ssh-keygen, and connect with that");
    free(text);
    return key;
}

static void name_caller(Caller *caller, const char *name)
{
    snprintf(caller->store.player, sizeof caller->store.player, "%s", name);
}

/* The operator gave this name, so it needs no room. Its account is what
 * keeps it from a stranger, and what a ban can hold on to. */
static bool open_account(const Store *store, Problems *problems)
{
    Accounts accounts;
    bool opened = accounts_open_to_change(&accounts, store, problems);
    accounts_add(&accounts, store->player, "", "");
    opened = opened && accounts_write(&accounts, store, problems);
    accounts_close(&accounts);
    return opened;
}

char *login_ban_message(const char *player, const char *reason)
{
    return text_format("%s is banned from this server%s%s", player,
                       *reason ? ": " : "", reason);
}

static bool look_up(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    Accounts accounts;
    bool welcome = accounts_read(&accounts, store, problems);
    if (caller->by_key) {
        const Fact *fact = accounts_find(&accounts, NULL, caller->key);
        name_caller(caller, fact ? fact->player : "");
    } else if (welcome && !accounts_find(&accounts, store->player, NULL)) {
        welcome = open_account(store, problems);
    }
    const Fact *ban = accounts_find(&accounts, store->player, BANNED);
    if (ban) {
        char *message = login_ban_message(store->player, fact_reason(ban));
        welcome = problem_in(problems, NULL, "%s", message);
        free(message);
    }
    accounts_close(&accounts);
    return welcome;
}

bool login_identify(Caller *caller, const char *player, Problems *problems)
{
    name_caller(caller, player ? player : "");
    caller->by_key = !player;
    Problems ignored = {0}; /* with a name, the key is only for the log */
    caller->key = read_key(player ? &ignored : problems);
    problems_clear(&ignored);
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

/* Such a name could be taken for the operator's, even as "Admin_2". */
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
    return accounts_count(accounts, NULL, "") <
               host_config(store)->accounts ||
           problem_in(problems, NULL, "this server takes no new players");
}

/* Leaves the caller without a name if that one is taken. */
static bool claim(Caller *caller, const char *name, Problems *problems)
{
    const Store *store = &caller->store;
    Accounts accounts;
    bool good = accounts_open_to_change(&accounts, store, problems);
    /* The same key may have been at two prompts at once. */
    const Fact *known = accounts_find(&accounts, NULL, caller->key);
    good = good && (known || has_room(&accounts, store, problems));
    if (good && known) {
        name_caller(caller, known->player);
    } else if (good && !accounts_name_is_taken(&accounts, store, name)) {
        accounts_add(&accounts, name, caller->key, "");
        good = accounts_write(&accounts, store, problems);
        name_caller(caller, good ? name : "");
        if (good)
            log_note(store, "%s is a new player", name);
    }
    accounts_close(&accounts);
    return good;
}

/* Without the blanks around it. What doesn't fit is no name anyway. */
static const char *ask_name(char *line, int size)
{
    fputs("Your name: ", stdout);
    fflush(stdout);
    int length = 0;
    for (int typed; (typed = getchar()) != '\n';) {
        if (typed == EOF)
            return NULL;
        if (length < size - 1)
            line[length++] = (char)(typed ? typed : '?');
    }
    while (length > 0 && strchr(" \t\r", line[length - 1]))
        length--;
    line[length] = '\0';
    return line + strspn(line, " \t");
}

bool login_enrol(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    Accounts accounts;
    bool good = accounts_read(&accounts, store, problems) &&
                has_room(&accounts, store, problems) &&
                presence_take_seat(store, false, problems);
    accounts_close(&accounts);
    if (good)
        puts("Welcome to glacis. Choose the name that others will see; this "
             "server\nwill know you by your SSH key from now on.");
    for (int i = 0; good && !*store->player; i++) {
        char line[200];
        const char *name =
            i < NAME_TRIES ? ask_name(line, sizeof line) : NULL;
        if (!name)
            return problem_in(problems, NULL, "no name was chosen");
        if (!player_name_is_valid(name))
            puts("A name is " PLAYER_RULE ".");
        else if (is_reserved(name))
            puts("That name is kept for the operator.");
        else if ((good = claim(caller, name, problems)) && !*store->player)
            puts("That name is taken.");
    }
    return good;
}

bool login_admit(Caller *caller, Problems *problems)
{
    const Store *store = &caller->store;
    FileName before = player_file_name(store->player);
    /* The turn that it waited for may have been the operator's. */
    bool admitted = presence_take_over(store, "you connected again elsewhere",
                                       problems) &&
                    server_is_open(store, problems) &&
                    look_up(caller, problems) &&
                    (text_same(store->player, before.text) ||
                     problem_in(problems, NULL,
                                "your account has just changed; connect "
                                "again")) &&
                    presence_take_seat(store, false, problems);
    presence_admit_next();
    return admitted;
}
