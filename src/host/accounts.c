#include "host/accounts.h"

#include "base/file.h"
#include "host/keys.h"
#include "store/lock.h"

#include <fcntl.h>
#include <strings.h>
#include <unistd.h>

#define BLANKS " \t\r"

enum { ACCOUNTS_MEBIBYTES = 256 };

static void push(Accounts *accounts, const char *player, char *text,
                 const char *note)
{
    Fact fact = {.text = must_have(text), .note = must_have(strdup(note))};
    snprintf(fact.player, sizeof fact.player, "%s", player);
    ARRAY_PUSH(accounts->facts, fact);
}

/* As in a shell's files, or in host.cfg. */
static bool is_comment(const char *text)
{
    return *text == '#' || strncmp(text, "//", 2) == 0;
}

const char *fact_reason(const Fact *ban)
{
    return is_comment(ban->note) ? "" : ban->note;
}

static const char *past_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

static bool read_line(Accounts *accounts, char *line)
{
    if (*line && line[strlen(line) - 1] == '\r')
        line[strlen(line) - 1] = '\0';
    const char *rest = past_blanks(line);
    if (!*rest || is_comment(rest)) {
        push(accounts, "", strdup(""), line);
        return true;
    }
    char player[PLAYER_LENGTH + 2]; /* so that one too long is still so */
    int length = (int)strcspn(rest, BLANKS "#");
    snprintf(player, sizeof player, "%.*s", length, rest);
    if (!player_name_is_valid(player))
        return false;
    rest = past_blanks(rest + length);
    char *text = public_key_in(rest, &rest);
    if (!text) {
        size_t word = is_comment(rest) ? 0 : strcspn(rest, BLANKS "#");
        if (word &&
            (word != strlen(BANNED) || strncmp(rest, BANNED, word) != 0))
            return false;
        text = strndup(rest, word);
        rest += word;
    }
    push(accounts, player, text, past_blanks(rest));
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
    for (int number = 1; rest && *rest; number++)
        if (!read_line(accounts, strsep(&rest, "\n")))
            problem(problems, number,
                    "a line is a player's name, and then nothing, a public "
                    "key or '" BANNED "'; a comment starts with #");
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
        fprintf(out, "%s%s%s%s%s\n", fact->player, *fact->text ? " " : "",
                fact->text, *fact->player && *fact->note ? " " : "",
                fact->note);
    char *text = writer_close(&writer);
    char *path = store_path(store, PLACE_ACCOUNTS);
    bool written = file_replace(path, text, problems);
    free(path);
    free(text);
    return written;
}

static void fact_free(Fact *fact)
{
    free(fact->text);
    free(fact->note);
}

void accounts_close(Accounts *accounts)
{
    EACH (Fact, fact, accounts->facts)
        fact_free(fact);
    ARRAY_FREE(accounts->facts);
    if (accounts->lock >= 0)
        close(accounts->lock);
    accounts->lock = -1;
}

static bool matches(const Fact *fact, const char *player, const char *text)
{
    return *fact->player && (!player || text_same(fact->player, player)) &&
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

void accounts_add(Accounts *accounts, const char *player, const char *text,
                  const char *note)
{
    if (!accounts_find(accounts, player, ""))
        push(accounts, player, strdup(""), "");
    if (*note)
        accounts_drop(accounts, player, text);
    if (!accounts_find(accounts, player, text))
        push(accounts, player, strdup(text), note);
}

void accounts_drop(Accounts *accounts, const char *player, const char *text)
{
    for (int i = accounts->facts.count - 1; i >= 0; i--) {
        if (matches(&accounts->facts.items[i], player, text)) {
            fact_free(&accounts->facts.items[i]);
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

/* A name is part of its fact, so names lie in memory in the file's order. */
static int in_file_order(const void *first, const void *second)
{
    const Account *a = first, *b = second;
    return (a->player > b->player) - (a->player < b->player);
}

static int by_name(const void *first, const void *second)
{
    const Account *a = first, *b = second;
    int order = strcasecmp(a->player, b->player);
    return order ? order : in_file_order(a, b);
}

AccountList accounts_list(const Accounts *accounts)
{
    AccountList list = {0};
    EACH (const Fact, fact, accounts->facts) {
        bool ban = strcmp(fact->text, BANNED) == 0;
        if (*fact->player)
            ARRAY_PUSH(list,
                       (Account){fact->player, *fact->text && !ban, ban});
    }
    if (list.count == 0)
        return list;
    qsort(list.items, (size_t)list.count, sizeof(Account), by_name);
    Account *last = list.items;
    for (int i = 1; i < list.count; i++) {
        const Account *each = &list.items[i];
        if (strcasecmp(each->player, last->player) == 0) {
            last->keys += each->keys;
            last->banned |= each->banned;
        } else {
            *++last = *each;
        }
    }
    list.count = (int)(last - list.items) + 1;
    qsort(list.items, (size_t)list.count, sizeof(Account), in_file_order);
    return list;
}
