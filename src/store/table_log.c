#include "store/table_log.h"

#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#define OPENING "glacis table "

/* How long a log counts as in use, in a folder with no locks. */
enum { IN_USE_SECONDS = 5 };

static const char *const NOTE_NAMES[] = {
    "sit",    "bot",     "leave",  "drop",  "call",  "here",
    "tick",   "do",      "ready",  "hurry", "pause", "pace",
    "rewind", "waited",  "cursor", "point", "say",   "rematch",
    "rename", "silence", "safety", NULL};
_Static_assert(LENGTH(NOTE_NAMES) == NOTE_SAFETY_PAUSE + 2,
               "each note has a name");

static const Column HEAD_COLUMNS[] = {
    COLUMN(TableHead, release, COLUMN_TEXT),
    COLUMN(TableHead, opened, COLUMN_COUNT, .max = INT64_MAX),
    COLUMN_NAMED("versus", TableHead, is_versus, COLUMN_NUMBER, .max = 1),
    COLUMN_NAMED("resumed", TableHead, is_resumed, COLUMN_NUMBER, .max = 1),
    COLUMN(TableHead, friends, COLUMN_TEXT),
    COLUMN_NAMED("sitters", TableHead, players, COLUMN_TEXT),
    {0}};

const char *table_release(void)
{
    static char release[NAME_SIZE];
    snprintf(release, sizeof release, GLACIS_VERSION "/%d", RULES_VERSION);
    return release;
}

bool table_head_is_current(const TableHead *head)
{
    return head->format == TABLE_FORMAT &&
           strcmp(head->release, table_release()) == 0;
}

Path table_log_path(const Store *store, const char *id)
{
    return folder_path(store, STORE_TABLES, id, TABLE_ENDING);
}

static char *write_opening(const TableHead *head, const Session *session)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, OPENING "%d", TABLE_FORMAT);
    columns_write(HEAD_COLUMNS, head, out);
    columns_write(SUMMARY_COLUMNS, &head->game, out);
    char *record = record_write(session);
    fprintf(out, "\n%s", record);
    free(record);
    return writer_close(&writer);
}

/* Two players may open the same table at once, and must get the same file.
 * A link never replaces a file, so it is tried first. Some folders have no
 * hard links. */
static bool publish(const char *draft, const char *path)
{
    return link(draft, path) == 0 || file_exists(path) ||
           rename(draft, path) == 0;
}

bool table_log_create(const Store *store, const char *id,
                      const TableHead *head, const Session *session,
                      Problems *problems)
{
    if (!*store_make_path(store, STORE_TABLES, problems).text)
        return false;
    Path path = table_log_path(store, id);
    Path draft = path_format("%s.%ld.new", path.text, (long)getpid());
    char *text = write_opening(head, session);
    bool made = store_make_folders(store, path.text, problems) &&
                file_replace(draft.text, text, problems) &&
                (publish(draft.text, path.text) ||
                 file_failed(problems, path.text, "write"));
    unlink(draft.text);
    free(text);
    return made;
}

static bool read_head(TableLog *log)
{
    char *line = NULL;
    size_t room = 0;
    if (tail_line(log->in, &line, &room) && text_starts(line, OPENING))
        log->head.format =
            (int)MIN(strtol(line + strlen(OPENING), NULL, 10), INT_MAX);
    bool good = log->head.format >= 1 && log->head.format <= TABLE_FORMAT &&
                !columns_read(HEAD_COLUMNS, line, &log->head) &&
                !columns_read(SUMMARY_COLUMNS, line, &log->head.game) &&
                log->head.game.seats > 1;
    free(line);
    log->start = ftello(log->in);
    free(record_read_text(log->in));
    return good;
}

bool table_log_failed(const char *path, const char *verb, Problems *problems)
{
    if (errno == ENOENT)
        return problem_in(problems, NULL, "that game no longer exists");
    if (errno != EACCES)
        return file_failed(problems, path, verb);
    return problem_in(problems, path,
                      "this account may not %s it; accounts that share a "
                      "folder need a common group, and umask 002",
                      verb);
}

bool table_log_open(TableLog *log, const Store *store, const char *id,
                    Problems *problems)
{
    Path path = table_log_path(store, id);
    *log = (TableLog){.in = fopen(path.text, "re"), .out = -1};
    bool opened =
        log->in ? read_head(log) ||
                      problem_in(problems, path.text,
                                 "it is damaged, or from a newer glacis")
                : table_log_failed(path.text, "read", problems);
    if (opened)
        log->has_locks = lock_is_supported(fileno(log->in));
    else
        table_log_close(log);
    return opened;
}

/* A signal can't reach another account's process, and without locks nobody
 * knows whom to signal. A server has only one account. */
bool table_log_open_to_write(TableLog *log, const Store *store,
                             const char *id, Problems *problems)
{
    if (!table_log_open(log, store, id, problems))
        return false;
    Path path = table_log_path(store, id);
    log->out = open(path.text, O_WRONLY | O_APPEND | O_CLOEXEC);
    struct stat status;
    bool opened = log->out >= 0 && fstat(log->out, &status) == 0;
    if (opened) {
        log->needs_polling =
            !log->has_locks || (!store->policy && !store->is_private &&
                                status.st_mode & (S_IWGRP | S_IWOTH));
    } else {
        table_log_failed(path.text, "write", problems);
        table_log_close(log);
    }
    return opened;
}

void table_log_close(TableLog *log)
{
    if (log->in)
        fclose(log->in);
    log->in = NULL;
    file_close(&log->out);
}

Session *table_log_restart(TableLog *log, Problems *problems)
{
    fseeko(log->in, log->start, SEEK_SET);
    Session *session = record_read(log->in, problems);
    if (session)
        session_resume(session);
    return session;
}

/* A lock ends with its process, so no signal goes to an unrelated one. */
void table_log_listen(TableLog *log)
{
    lock_take(log->out, getpid());
}

void table_log_keep_in_use(TableLog *log)
{
    if (!log->has_locks && log->touched != time(NULL)) {
        log->touched = time(NULL);
        futimens(log->out, NULL);
    }
}

bool table_log_is_in_use(const TableLog *log)
{
    int fd = fileno(log->in);
    struct stat status;
    return log->has_locks ? lock_count(fd, 0) > 0
                          : fstat(fd, &status) == 0 &&
                                time(NULL) - status.st_mtime < IN_USE_SECONDS;
}

/* A full disk may cut a note short. So each note starts a new line, and ends
 * with a tab, which its text can't contain. */
bool table_log_write(TableLog *log, const Note *note)
{
    char line[2 * NOTE_TEXT_SIZE];
    int length =
        snprintf(line, sizeof line,
                 "\n%" PRId64 " %s %" PRId64 " %" PRId64 " %.*s\t\n",
                 note->from, NOTE_NAMES[note->type], note->a, note->b,
                 (int)strcspn(note->text, "\t\n"), note->text);
    errno = ENOSPC;
    if (write(log->out, line, (size_t)length) != length)
        return false;
    lock_signal(log->out, SIGURG);
    return true;
}

static bool parse_note(char *line, Note *note)
{
    char *end = strchr(line, '\t'), *rest = NULL;
    if (!end)
        return false;
    *end = '\0';
    const char *words[4];
    for (int i = 0; i < LENGTH(words); i++)
        if (!(words[i] = strtok_r(i ? NULL : line, " ", &rest)))
            return false;
    int type = text_index(words[1], NOTE_NAMES);
    *note = (Note){.type = (NoteType)MAX(type, 0)};
    snprintf(note->text, sizeof note->text, "%s", rest ? rest : "");
    return type >= 0 && text_to_number(words[0], &note->from) &&
           text_to_number(words[2], &note->a) &&
           text_to_number(words[3], &note->b);
}

bool table_log_read(TableLog *log, Note *note)
{
    char *line = NULL;
    size_t room = 0;
    bool found = false;
    while (!found && tail_line(log->in, &line, &room))
        found = parse_note(line, note);
    free(line);
    return found;
}
