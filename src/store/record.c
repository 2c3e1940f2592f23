#include "store/record.h"

#include "base/file.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/write.h"
#include "session/language.h"
#include "session/state.h"
#include "sim/defence/offer.h"

#include <inttypes.h>

#define MAGIC "glacis record "
#define CHECKSUM "checksum %016" PRIx64 "\n"

typedef struct {
    int kind;
    int rules, began;
    uint64_t seed;
    Seating seating;
    Summary summary;
} Head;

static const Column GAME_COLUMNS[] = {
    COLUMN(Head, kind, COLUMN_WORD, .words = GAME_NAMES),
    COLUMN(Head, rules, COLUMN_COUNT, .max = INT_MAX),
    COLUMN(Head, seed, COLUMN_SEED),
    {0}};

/* Only for a game that has been played under more than one version. */
static const Column BEGAN_COLUMNS[] = {
    COLUMN(Head, began, COLUMN_COUNT, .max = INT_MAX), {0}};

/* Only for a player's copy of a game at a table. */
static const Column SEATING_COLUMNS[] = {
    COLUMN_NAMED("seat", Head, seating.own, COLUMN_COUNT,
                 .max = SEATS_MAX - 1),
    COLUMN_NAMED("players", Head, seating.names[0], COLUMN_TEXT,
                 .length = SEATS_MAX),
    {0}};

static const Column KEYFRAME_COLUMNS[] = {
    COLUMN(Keyframe, wave, COLUMN_COUNT, .max = INT_MAX), {0}};

/* A block is indented, so that no line in it can be mistaken for its end. */
static void write_block(const char *text, FILE *out)
{
    fputc('\n', out);
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (length > 0)
            fprintf(out, " %.*s\n", (int)length, text);
        text += length + (text[length] == '\n');
    }
}

void record_write_entry(const Session *session, int index, FILE *out)
{
    const Entry *entry = &session->log.items[index];
    fprintf(out, "at %" PRId64 " ", entry->tick);
    command_write(session->map, entry->command, out);
}

/* Commands and keyframes, in the order in which they happened. */
static void write_history(const Session *session, FILE *out)
{
    int next = 0;
    for (int i = 0; i <= session->log.count; i++) {
        for (; next < session->keyframes.count &&
               session->keyframes.items[next].entries == i;
             next++) {
            const Keyframe *keyframe = &session->keyframes.items[next];
            fputs("keyframe", out);
            columns_write(KEYFRAME_COLUMNS, keyframe, out);
            write_block(keyframe->state, out);
        }
        if (i < session->log.count)
            record_write_entry(session, i, out);
    }
}

_Static_assert((int)RECORD_FORMAT >= (int)MAP_FORMAT,
               "a new format of map makes a new format of record");

/* A run of Siege has one of these for each battle, in order. */
static void write_game(const Session *session, FILE *out)
{
    if (session->before)
        write_game(session->before, out);
    char *content = map_write(session->map);
    char *state = state_write(&session->world);
    fputs("content", out);
    write_block(content, out);
    write_history(session, out);
    fputs("state", out);
    write_block(state, out);
    free(content);
    free(state);
}

char *record_write(const Session *session)
{
    Head head = {(int)session->map->kind, session->last_rules,
                 session->rules,          session->seed,
                 session->seating,        summary_of(session)};
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, MAGIC "%d\ngame", RECORD_FORMAT);
    columns_write(GAME_COLUMNS, &head, out);
    if (head.began != head.rules)
        columns_write(BEGAN_COLUMNS, &head, out);
    if (*head.seating.names[0])
        columns_write(SEATING_COLUMNS, &head, out);
    fputs("\nsummary", out);
    columns_write(SUMMARY_COLUMNS, &head.summary, out);
    fputc('\n', out);
    write_game(session, out);
    EACH (const Command, order, session->queue) {
        fputs("queue ", out);
        command_write(session->map, *order, out);
    }
    fflush(out);
    fprintf(out, CHECKSUM, hash_bytes(writer.text, writer.size));
    return writer_close(&writer);
}

typedef struct {
    const char *at; /* the start of a line; every line has its newline */
    int line;
    Problems *problems;
} Reader;

static bool damaged(const Reader *reader, const char *why)
{
    return problem(reader->problems, reader->line,
                   "this record is damaged: %s", why);
}

static void next_line(Reader *reader)
{
    reader->at = strchr(reader->at, '\n') + 1;
    reader->line++;
}

static bool line_is(const Reader *reader, const char *word)
{
    size_t length = strlen(word);
    return strncmp(reader->at, word, length) == 0 &&
           (reader->at[length] == ' ' || reader->at[length] == '\n');
}

/* The block under this line, for the caller to free. */
static char *take_block(Reader *reader)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    for (next_line(reader); *reader->at == ' '; next_line(reader))
        fwrite(reader->at + 1, 1, strcspn(reader->at, "\n"), out);
    return writer_close(&writer);
}

/* Removes the carriage returns and final newlines that mail programs and
 * editors change. Returns the new length. */
static size_t normalise(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (*from != '\r')
            *to++ = *from;
    while (to > text && to[-1] == '\n')
        to--;
    *to = '\0';
    return (size_t)(to - text);
}

static bool check_sum(char *text, size_t length, Problems *problems)
{
    char *last = text + length;
    while (last > text && last[-1] != '\n')
        last--;
    Reader whole = {.problems = problems};
    if (strncmp(last, "checksum ", strlen("checksum ")) != 0)
        return damaged(&whole, "it is cut short, or has more after its end");
    char wanted[32];
    snprintf(wanted, sizeof wanted, CHECKSUM,
             hash_bytes(text, (size_t)(last - text)));
    *strchr(wanted, '\n') = '\0';
    return strcmp(last, wanted) == 0 ||
           damaged(&whole, "it doesn't match its checksum");
}

static Condition newer(Problems *problems, int line, const char *what)
{
    problem(problems, line,
            "this record is from a newer glacis, with %s; update to open it",
            what);
    return RECORD_NEWER;
}

static Condition read_head(Reader *reader, char *text, Head *head)
{
    Problems *problems = reader->problems;
    size_t length = normalise(text);
    long format = strncmp(text, MAGIC, strlen(MAGIC)) == 0
                      ? strtol(text + strlen(MAGIC), NULL, 10)
                      : 0;
    if (format > RECORD_FORMAT)
        return newer(problems, 1, "another format");
    if (format < 1) {
        problem(problems, 1, "this is not a glacis record, or is damaged");
        return RECORD_DAMAGED;
    }
    if (!check_sum(text, length, problems))
        return RECORD_DAMAGED;
    *reader = (Reader){text, 1, problems};
    next_line(reader);
    const char *wrong = line_is(reader, "game")
                            ? columns_read(GAME_COLUMNS, reader->at, head)
                            : "game";
    if (wrong && head->kind < 0)
        return newer(problems, reader->line, "another kind of game");
    if (!wrong && head->rules > RULES_VERSION)
        return newer(problems, reader->line, "other rules");
    if (!wrong) {
        if (columns_read(BEGAN_COLUMNS, reader->at, head))
            head->began = head->rules;
        if (columns_read(SEATING_COLUMNS, reader->at, head))
            head->seating = (Seating){0};
        next_line(reader);
        wrong =
            line_is(reader, "summary")
                ? columns_read(SUMMARY_COLUMNS, reader->at, &head->summary)
                : "summary";
    }
    if (wrong) {
        problem(problems, reader->line,
                "this record is damaged: '%s' is missing or wrong", wrong);
        return RECORD_DAMAGED;
    }
    next_line(reader);
    return RECORD_GOOD;
}

Condition record_peek(char *text, Summary *summary, Problems *problems)
{
    Head head = {0};
    Condition condition =
        read_head(&(Reader){.problems = problems}, text, &head);
    *summary = condition == RECORD_GOOD ? head.summary : (Summary){0};
    return condition;
}

static Map *read_content(Reader *reader)
{
    Reader start = *reader;
    if (!line_is(reader, "content")) {
        damaged(reader, "its content is missing");
        return NULL;
    }
    char *text = take_block(reader);
    Problems own = {.file = "content"};
    Map *map = map_parse_whole(text, &own);
    if (!map)
        damaged(&start, own.lines[0]);
    problems_clear(&own);
    free(text);
    return map;
}

/* Time never goes back in a record. */
static bool in_order(const Reader *reader, const Session *session,
                     int64_t tick)
{
    return ((!session->log.count || tick >= ARRAY_LAST(session->log)->tick) &&
            (!session->keyframes.count ||
             tick >= ARRAY_LAST(session->keyframes)->tick)) ||
           damaged(reader, "its ticks are out of order");
}

/* Makes the block under this line the session's world. */
static bool read_state(Reader *reader, Session *session)
{
    Reader start = *reader;
    char *text = take_block(reader);
    world_free(&session->world);
    const char *fault = state_read(&session->world, session->map, text);
    free(text);
    return fault ? damaged(&start, fault)
                 : in_order(&start, session, session->world.tick);
}

static bool read_keyframe(Reader *reader, Session *session)
{
    Reader start = *reader;
    Keyframe keyframe = {0};
    if (columns_read(KEYFRAME_COLUMNS, reader->at, &keyframe))
        return damaged(reader, "a keyframe names no wave");
    if (!read_state(reader, session))
        return false;
    session_add_keyframe(session, keyframe.wave);
    /* Rewinding goes to the command that follows a wave's keyframe. */
    return keyframe.wave == 0 || line_is(reader, "at") ||
           damaged(&start, "a wave's keyframe has no command after it");
}

/* Reads from `text`, which is in this line, to the end of the line. */
static bool read_command(const Reader *reader, const Map *map,
                         const char *text, Command *command)
{
    char *line = must_have(strndup(text, strcspn(text, "\n")));
    Script script = {0};
    Problems own = {0};
    bool good = script_parse(map, line, 1, &script, &own) &&
                script.count == 1 && script.items[0].type < COMMAND_WAIT;
    if (good)
        *command = script.items[0];
    problems_clear(&own);
    ARRAY_FREE(script);
    free(line);
    return good || damaged(reader, "a command can't be read");
}

static bool read_entry(Reader *reader, Session *session)
{
    char *rest = NULL;
    Entry entry = {.tick = strtoll(reader->at + strlen("at"), &rest, 10)};
    bool good = read_command(reader, session->map, rest, &entry.command) &&
                in_order(reader, session, entry.tick);
    if (good)
        ARRAY_PUSH(session->log, entry);
    next_line(reader);
    return good;
}

static bool read_queue(Reader *reader, Session *session)
{
    for (Command order = {0}; line_is(reader, "queue"); next_line(reader)) {
        if (!read_command(reader, session->map, reader->at + strlen("queue"),
                          &order))
            return false;
        if (order.type != COMMAND_BUILD && order.type != COMMAND_UPGRADE &&
            order.type != COMMAND_TARGET)
            return damaged(reader, "its queue has a command that can't wait");
        ARRAY_PUSH(session->queue, order);
    }
    return true;
}

bool record_read_entry(Session *session, const char *line, Problems *problems)
{
    Reader reader = {line, 0, problems};
    return line_is(&reader, "at") ? read_entry(&reader, session)
                                  : damaged(&reader, "a line can't be read");
}

static bool read_history(Reader *reader, Session *session)
{
    if (!line_is(reader, "keyframe"))
        return damaged(reader, "its first keyframe is missing");
    while (!line_is(reader, "state")) {
        bool good = line_is(reader, "at") ? read_entry(reader, session)
                    : line_is(reader, "keyframe")
                        ? read_keyframe(reader, session)
                        : damaged(reader, "a line can't be read");
        if (!good)
            return false;
    }
    return read_state(reader, session);
}

/* Whether another game may come after this one in a record. */
static bool can_follow(const Reader *reader, const Session *session)
{
    return (line_is(reader, "content") && offer_is_done(&session->world)) ||
           damaged(reader, "there is more after its last state");
}

static bool is_next_battle(const Reader *reader, const Session *session)
{
    return !session->before ||
           session->map->hand.siege.battle ==
               session->before->map->hand.siege.battle + 1 ||
           damaged(reader, "its battles are out of order");
}

Session *record_parse(char *text, Problems *problems)
{
    Reader reader = {.problems = problems};
    Head head = {0};
    if (read_head(&reader, text, &head) != RECORD_GOOD)
        return NULL;
    for (Session *before = NULL;;) {
        Session *session = allocate(sizeof *session);
        *session = (Session){.map = read_content(&reader),
                             .seed = head.seed,
                             .rules = head.began,
                             .last_rules = head.rules,
                             .marks = head.summary.marks,
                             .before = before};
        bool good = session->map && is_next_battle(&reader, session) &&
                    read_history(&reader, session) &&
                    read_queue(&reader, session);
        if (good)
            memcpy(session->map->id, head.summary.map, NAME_SIZE);
        if (good && head.seating.own < map_seats(session->map))
            session->seating = head.seating;
        if (good && line_is(&reader, "checksum"))
            return session;
        if (!good || !can_follow(&reader, session)) {
            session_free(session);
            return NULL;
        }
        before = session;
    }
}

Session *record_load(const char *path, Problems *problems)
{
    char *text = file_read(path, RECORD_MEBIBYTES, problems);
    Session *session = text ? record_parse(text, problems) : NULL;
    free(text);
    return session;
}

char *record_read_text(FILE *in)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    char *line = NULL;
    size_t room = 0;
    while (tail_line(in, &line, &room) && fputs(line, out) >= 0 &&
           !text_starts(line, "checksum "))
        continue;
    free(line);
    return writer_close(&writer);
}

Session *record_read(FILE *in, Problems *problems)
{
    char *text = record_read_text(in);
    Session *session = record_parse(text, problems);
    free(text);
    return session;
}

bool record_fits(const char *text, const char *path, Problems *problems)
{
    return strlen(text) <= (size_t)RECORD_MEBIBYTES * MEBIBYTE ||
           problem_in(problems, path,
                      "can't write it: the game has outgrown the limit of a "
                      "record");
}

bool record_save(const Session *session, const char *path, Problems *problems)
{
    char *text = record_write(session);
    bool saved = record_fits(text, path, problems) &&
                 file_replace(path, text, problems);
    free(text);
    return saved;
}
