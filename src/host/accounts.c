#include "host/accounts.h"

#include "base/file.h"
#include "store/lock.h"

#include <fcntl.h>
#include <unistd.h>

#define BLANKS " \t\r"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz0123456789"

enum { ACCOUNTS_MEBIBYTES = 256, KEY_TYPE_MOST = 64, KEY_BODY_MOST = 4096 };

/* A body is base64, and opens with the length of the type in four bytes. */
char *public_key_in(const char *text)
{
    text += strspn(text, BLANKS);
    int type = (int)strspn(text, LOWER_CASE "-@.");
    const char *body = text + type + strspn(text + type, BLANKS);
    int length =
        (int)strspn(body, LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ+/=");
    bool good = type > 0 && type <= KEY_TYPE_MOST && body > text + type &&
                strncmp(body, "AAAA", strlen("AAAA")) == 0 &&
                length <= KEY_BODY_MOST && length % 4 == 0 &&
                strchr(BLANKS "\n", body[length]);
    return good ? text_format("%.*s %.*s", type, text, length, body) : NULL;
}

static void push(Accounts *accounts, const char *player, char *text)
{
    Fact fact = {.text = must_have(text)};
    snprintf(fact.player, sizeof fact.player, "%s", player);
    ARRAY_PUSH(accounts->facts, fact);
}

static bool read_line(Accounts *accounts, char *line)
{
    char *rest = NULL;
    const char *player = strtok_r(line, BLANKS, &rest);
    if (!player)
        return true;
    if (!player_name_is_valid(player))
        return false;
    char *text = public_key_in(rest ? rest : "");
    if (!text) {
        const char *word = strtok_r(NULL, BLANKS, &rest);
        if (word && strcmp(word, BANNED) != 0)
            return false;
        text = strdup(word ? word : "");
    }
    push(accounts, player, text);
    return true;
}

static bool load(Accounts *accounts, const Store *store, Problems *problems)
{
    int before = problems->count;
    char *path = store_path(store, PLACE_ACCOUNTS);
    char *text = access(path, F_OK) == 0
                     ? file_read(path, ACCOUNTS_MEBIBYTES, problems)
                     : NULL;
    char *rest = text;
    for (int number = 1; rest; number++)
        if (!read_line(accounts, strsep(&rest, "\n")))
            problem(problems, number,
                    "a line is a player's name, and then nothing, a public "
                    "key or '" BANNED "'");
    problems->file = NULL;
    free(text);
    free(path);
    return problems->count == before;
}

bool accounts_read(Accounts *accounts, const Store *store, Problems *problems)
{
    *accounts = (Accounts){.lock = -1};
    return load(accounts, store, problems);
}

/* The file can't carry its own lock, since each write makes a new one. */
bool accounts_open_to_change(Accounts *accounts, const Store *store,
                             Problems *problems)
{
    *accounts = (Accounts){.lock = -1};
    char *path = store_make_path(store, PLACE_ACCOUNTS, problems);
    if (!path)
        return false;
    char *lock = text_format("%s.lock", path);
    accounts->lock = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    bool locked = (accounts->lock >= 0 && lock_await(accounts->lock, 0)) ||
                  file_failed(problems, lock, "write");
    free(lock);
    free(path);
    return locked && load(accounts, store, problems);
}

bool accounts_write(const Accounts *accounts, const Store *store,
                    Problems *problems)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Fact, fact, accounts->facts)
        fprintf(out, "%s%s%s\n", fact->player, *fact->text ? " " : "",
                fact->text);
    char *text = writer_close(&writer);
    char *path = store_path(store, PLACE_ACCOUNTS);
    bool written = file_replace(path, text, problems);
    free(path);
    free(text);
    return written;
}

void accounts_close(Accounts *accounts)
{
    EACH (Fact, fact, accounts->facts)
        free(fact->text);
    ARRAY_FREE(accounts->facts);
    if (accounts->lock >= 0)
        close(accounts->lock);
    accounts->lock = -1;
}

static bool matches(const Fact *fact, const char *player, const char *text)
{
    return (!player || text_same(fact->player, player)) &&
           (!text || strcmp(fact->text, text) == 0);
}

const Fact *accounts_find(const Accounts *accounts, const char *player,
                          const char *text)
{
    EACH (const Fact, fact, accounts->facts)
        if (matches(fact, player, text))
            return fact;
    return NULL;
}

int accounts_count(const Accounts *accounts, const char *player,
                   const char *text)
{
    int count = 0;
    EACH (const Fact, fact, accounts->facts)
        count += matches(fact, player, text);
    return count;
}

void accounts_add(Accounts *accounts, const char *player, const char *text)
{
    if (!accounts_find(accounts, player, ""))
        push(accounts, player, strdup(""));
    if (!accounts_find(accounts, player, text))
        push(accounts, player, strdup(text));
}

void accounts_drop(Accounts *accounts, const char *player, const char *text)
{
    for (int i = accounts->facts.count - 1; i >= 0; i--) {
        if (matches(&accounts->facts.items[i], player, text)) {
            free(accounts->facts.items[i].text);
            ARRAY_REMOVE(accounts->facts, i);
        }
    }
}

bool accounts_name_is_taken(const Accounts *accounts, const Store *store,
                            const char *name)
{
    Store theirs = store_of(store, name);
    char *home = store_path(&theirs, PLACE_HOME);
    bool taken =
        accounts_find(accounts, name, NULL) || access(home, F_OK) == 0;
    free(home);
    return taken;
}
