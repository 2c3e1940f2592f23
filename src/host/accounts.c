#include "host/accounts.h"

#include "host/keys.h"
#include "store/lock.h"

#include <fcntl.h>
#include <strings.h>

#define BLANKS " \t\r"

enum { ACCOUNTS_MEBIBYTES = 256 };

/* The word that follows the name, for the kinds of line that have one. */
static const char *const WORDS[] = {
    [LINE_INVITATION] = "invited", [LINE_BAN] = "banned"};

static void push(Accounts *accounts, LineKind kind, const char *player,
                 const char *key, const char *note)
{
    AccountLine line = {kind, .key = must_have(strdup(key)),
                        .note = must_have(strdup(note))};
    snprintf(line.player, sizeof line.player, "%s", player);
    ARRAY_PUSH(accounts->lines, line);
}

/* Comments are written as in host.cfg. */
static bool is_comment(const char *text)
{
    return *text == '#' || text_starts(text, "//");
}

const char *ban_reason(const AccountLine *ban)
{
    return is_comment(ban->note) ? "" : ban->note;
}

static const char *past_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

/* Moves `*text` past its first word, if that is `word`. */
static bool take_word(const char **text, const char *word)
{
    size_t length = strcspn(*text, BLANKS "#");
    if (length != strlen(word) || strncmp(*text, word, length) != 0)
        return false;
    *text = past_blanks(*text + length);
    return true;
}

static bool read_line(Accounts *accounts, char *line)
{
    if (*line && line[strlen(line) - 1] == '\r')
        line[strlen(line) - 1] = '\0';
    const char *rest = past_blanks(line);
    if (!*rest || is_comment(rest)) {
        push(accounts, LINE_COMMENT, "", "", line);
        return true;
    }
    char player[PLAYER_LENGTH + 2]; /* so that a long name stays too long */
    int length = (int)strcspn(rest, BLANKS "#");
    snprintf(player, sizeof player, "%.*s", length, rest);
    if (!player_name_is_valid(player))
        return false;
    rest = past_blanks(rest + length);
    LineKind kind = !*rest || is_comment(rest)          ? LINE_NAME
                    : take_word(&rest, WORDS[LINE_BAN]) ? LINE_BAN
                    : take_word(&rest, WORDS[LINE_INVITATION])
                        ? LINE_INVITATION
                        : LINE_KEY;
    bool needs_key = kind == LINE_KEY || kind == LINE_INVITATION;
    char *key = needs_key ? public_key_in(rest, &rest) : NULL;
    if (needs_key && !key)
        return false;
    push(accounts, kind, player, key ? key : "", past_blanks(rest));
    free(key);
    return true;
}

bool accounts_read(Accounts *accounts, const Store *store, Problems *problems)
{
    *accounts = (Accounts){0};
    int before = problems->count;
    Path path = store_path(store, STORE_ACCOUNTS);
    char *text = file_exists(path.text)
                     ? file_read(path.text, ACCOUNTS_MEBIBYTES, problems)
                     : NULL;
    char *rest = text;
    for (int number = 1; rest && *rest; number++)
        if (!read_line(accounts, strsep(&rest, "\n")))
            problem(problems, number,
                    "a line is a player's name, and then nothing, a public "
                    "key or 'banned'; a comment starts with #");
    problems->file = NULL;
    free(text);
    return problems->count == before;
}

static bool write_lines(FILE *out, const void *context)
{
    const Accounts *accounts = context;
    EACH (const AccountLine, line, accounts->lines) {
        const char *parts[] = {WORDS[line->kind], line->key, line->note};
        fputs(line->player, out);
        for (int i = 0; i < LENGTH(parts); i++)
            if (parts[i] && *parts[i])
                fprintf(out, "%s%s", *line->player ? " " : "", parts[i]);
        fputc('\n', out);
    }
    return !ferror(out);
}

/* The lock is on another file, because each write replaces this one. */
bool accounts_change(const Store *store, AccountChange *change,
                     const char *text, Problems *problems)
{
    Path path = store_make_path(store, STORE_ACCOUNTS, problems);
    if (!*path.text)
        return false;
    Path lock_path = path_format("%s.lock", path.text);
    int lock = open(lock_path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    bool locked = (lock >= 0 && lock_await(lock, 0)) ||
                  file_failed(problems, lock_path.text, "write");
    Accounts accounts = {0};
    bool changed = locked && accounts_read(&accounts, store, problems) &&
                   change(&accounts, store, text, problems) &&
                   file_rewrite(path.text, write_lines, &accounts, problems);
    accounts_close(&accounts);
    file_close(&lock);
    return changed;
}

static void free_line(AccountLine *line)
{
    free(line->key);
    free(line->note);
}

void accounts_close(Accounts *accounts)
{
    EACH (AccountLine, line, accounts->lines)
        free_line(line);
    ARRAY_FREE(accounts->lines);
}

static bool matches(const AccountLine *line, LineKind kind,
                    const char *player, const char *key)
{
    return (kind == LINE_ANY ? line->kind != LINE_COMMENT
                             : line->kind == kind) &&
           (!player || text_same(line->player, player)) &&
           (!key || strcmp(line->key, key) == 0);
}

const AccountLine *accounts_find(const Accounts *accounts, LineKind kind,
                                 const char *player, const char *key)
{
    EACH (const AccountLine, line, accounts->lines)
        if (matches(line, kind, player, key))
            return line;
    return NULL;
}

int accounts_count(const Accounts *accounts, LineKind kind,
                   const char *player)
{
    int count = 0;
    EACH (const AccountLine, line, accounts->lines)
        count += matches(line, kind, player, NULL);
    return count;
}

void accounts_remove(Accounts *accounts, LineKind kind, const char *player,
                     const char *key)
{
    for (int i = accounts->lines.count - 1; i >= 0; i--) {
        if (matches(&accounts->lines.items[i], kind, player, key)) {
            free_line(&accounts->lines.items[i]);
            ARRAY_REMOVE(accounts->lines, i);
        }
    }
}

void accounts_add(Accounts *accounts, LineKind kind, const char *player,
                  const char *key, const char *note)
{
    const AccountLine *first =
        accounts_find(accounts, LINE_ANY, player, NULL);
    char name[PLAYER_LENGTH + 1]; /* as the account spells it */
    snprintf(name, sizeof name, "%s", first ? first->player : player);
    if (!accounts_find(accounts, LINE_NAME, name, NULL))
        push(accounts, LINE_NAME, name, "", "");
    if (*note)
        accounts_remove(accounts, kind, name, key);
    if (!accounts_find(accounts, kind, name, key))
        push(accounts, kind, name, key, note);
}

bool accounts_name_is_taken(const Accounts *accounts, const Store *store,
                            const char *name)
{
    Store theirs = store_of(store, name);
    return accounts_find(accounts, LINE_ANY, name, NULL) ||
           file_exists(store_path(&theirs, STORE_HOME).text);
}

bool accounts_require(const Accounts *accounts, const Store *store,
                      Problems *problems)
{
    return accounts_name_is_taken(accounts, store, store->player) ||
           problem_in(problems, NULL,
                      "there is no player called %s; 'glacis admin list' "
                      "names them",
                      store->player);
}

/* Each name is inside its line, so their addresses give the file's order. */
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
    EACH (const AccountLine, line, accounts->lines)
        if (line->kind != LINE_COMMENT)
            ARRAY_PUSH(list, (Account){line->player, line->kind == LINE_KEY,
                                       line->kind == LINE_BAN});
    if (list.count == 0)
        return list;
    ARRAY_SORT(list, by_name);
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
    ARRAY_SORT(list, in_file_order);
    return list;
}
