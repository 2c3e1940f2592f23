#include "store/table_log.h"

#include "base/file.h"
#include "store/lock.h"
#include "store/tail.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#define TABLE_FORMAT "glacis table 1"

static const char *const NOTE_NAMES[] = {
    "sit",    "bot",   "leave", "drop",    "call", "here",   "tick",
    "do",     "ready", "hurry", "pause",   "pace", "rewind", "waited",
    "cursor", "point", "say",   "rematch", NULL};
_Static_assert(LENGTH(NOTE_NAMES) == NOTE_REMATCH + 2,
               "each note has a name");

static const Column HEAD_COLUMNS[] = {
    COLUMN(TableHead, release, COLUMN_TEXT),
    COLUMN(TableHead, opened, COLUMN_COUNT, .max = INT64_MAX),
    COLUMN_NAMED("versus", TableHead, is_versus, COLUMN_NUMBER, .max = 1),
    COLUMN_NAMED("resumed", TableHead, is_resumed, COLUMN_NUMBER, .max = 1),
    COLUMN(TableHead, friends, COLUMN_TEXT),
    COLUMN(TableHead, sitters, COLUMN_TEXT),
    {0}};

const char *table_release(void)
{
    static char release[NAME_SIZE];
    snprintf(release, sizeof release, GLACIS_VERSION "/%d", RULES_VERSION);
    return release;
}

char *table_log_path(const Store *store, const char *id)
{
    return folder_path(store, PLACE_TABLES, id, TABLE_ENDING);
}

static char *write_opening(const TableHead *head, const Session *session)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs(TABLE_FORMAT, out);
    columns_write(HEAD_COLUMNS, head, out);
    columns_write(SUMMARY_COLUMNS, &head->game, out);
    char *record = record_write(session);
    fprintf(out, "\n%s", record);
    free(record);
    return writer_close(&writer);
}

/* It is linked into place whole, so that of two who open one table at once,
 * both get the same. */
bool table_log_create(const Store *store, const char *id,
                      const TableHead *head, const Session *session,
                      Problems *problems)
{
    char *folder = store_make_path(store, PLACE_TABLES, problems);
    if (!folder)
        return false;
    char *path = table_log_path(store, id);
    char *draft = text_format("%s.%ld.new", path, (long)getpid());
    char *text = write_opening(head, session);
    bool made = store_make_folders(store, path, problems) &&
                file_replace(draft, text, problems) &&
                (link(draft, path) == 0 || errno == EEXIST ||
                 file_failed(problems, path, "write"));
    unlink(draft);
    free(text);
    free(draft);
    free(path);
    free(folder);
    return made;
}

static bool read_head(TableLog *log)
{
    char *line = NULL;
    size_t room = 0;
    bool good =
        tail_line(log->in, &line, &room) &&
        strncmp(line, TABLE_FORMAT " ", strlen(TABLE_FORMAT " ")) == 0 &&
        !columns_read(HEAD_COLUMNS, line, &log->head) &&
        !columns_read(SUMMARY_COLUMNS, line, &log->head.game) &&
        log->head.game.seats > 1;
    free(line);
    log->start = ftello(log->in);
    free(tail_record(log->in));
    return good;
}

bool table_log_open(TableLog *log, const Store *store, const char *id,
                    Problems *problems)
{
    char *path = table_log_path(store, id);
    *log = (TableLog){.in = path ? fopen(path, "re") : NULL, .out = -1};
    if (path && log->in)
        log->out = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool opened =
        log->out < 0
            ? problem_in(problems, NULL, "that game can't be opened: %s",
                         errno == ENOENT ? "it is gone" : strerror(errno))
            : read_head(log) ||
                  problem_in(problems, path,
                             "it is damaged, or from a newer glacis");
    if (!opened)
        table_log_close(log);
    free(path);
    return opened;
}

void table_log_close(TableLog *log)
{
    if (log->in)
        fclose(log->in);
    if (log->out >= 0)
        close(log->out);
    log->in = NULL;
    log->out = -1;
}

Session *table_log_restart(TableLog *log, Problems *problems)
{
    fseeko(log->in, log->start, SEEK_SET);
    char *text = tail_record(log->in);
    Session *session = record_parse(text, problems);
    free(text);
    if (session)
        session_resume(session);
    return session;
}

/* A lock ends with its process, so no signal can go to a stranger. */
void table_log_listen(TableLog *log)
{
    lock_take(log->out, getpid());
}

int table_log_listeners(const TableLog *log)
{
    return lock_count(log->out, 0, INT32_MAX);
}

/* A full disk may tear a note. So each begins a line of its own, and ends
 * with a mark that its text can't hold. */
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
    lock_signal(log->out, 0, INT32_MAX, SIGURG);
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
