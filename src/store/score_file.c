#include "store/score_file.h"

#include "content/write.h"
#include "store/facts.h"
#include "store/lock.h"

#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

/* The first word of a line, which gives its format. */
#define OPENING "score1"
#define CHECK " check="

static const Column COLUMNS[] = {
    COLUMN(Score, player, COLUMN_TEXT),
    COLUMN(Score, time, COLUMN_COUNT, .max = INT64_MAX),
    COLUMN(Score, record, COLUMN_TEXT),
    COLUMN(Score, terms, COLUMN_HASH),
    {0}};

Score score_of(const Session *session, const char *player, const char *record)
{
    Score score = {.game = summary_of(session),
                   .time = time(NULL),
                   .terms = map_terms(session->map, session->rules)};
    snprintf(score.player, sizeof score.player, "%s", player);
    snprintf(score.record, sizeof score.record, "%s", record);
    return score;
}

/* Returns the line without a newline, for the caller to free. */
static char *write_line(const Score *score)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs(OPENING, out);
    columns_write(SUMMARY_COLUMNS, &score->game, out);
    columns_write(COLUMNS, score, out);
    fflush(out);
    fprintf(out, CHECK "%016" PRIx64, hash_bytes(writer.text, writer.size));
    return writer_close(&writer);
}

static bool passes_check(const char *line)
{
    const char *check = strrchr(line, ' ');
    return text_starts(line, OPENING " ") && text_starts(check, CHECK) &&
           strtoull(check + strlen(CHECK), NULL, 16) ==
               hash_bytes(line, (size_t)(check - line));
}

bool score_read(const char *line, Score *score)
{
    line = text_skip_mark(line);
    return passes_check(line) &&
           !columns_read(SUMMARY_COLUMNS, line, &score->game) &&
           !columns_read(COLUMNS, line, score);
}

/* No value holds a space, so a key can't be found inside one. */
static const char *value_of(const char *line, const char *key)
{
    const char *at = strstr(line, key);
    return at ? at + strlen(key) : "";
}

bool score_line_has(const char *line, const char *key, const char *value)
{
    const char *found = value_of(line, key);
    size_t length = strlen(value);
    return strncasecmp(found, value, length) == 0 && found[length] == ' ';
}

/* Returns a bit for each of `words` that is in a comma-separated value. */
static int words_in(const char *value, const char *const *words)
{
    int set = 0;
    for (size_t length = 0;; value += length + 1) {
        length = strcspn(value, ", ");
        for (int i = 0; words[i]; i++)
            if (strncmp(value, words[i], length) == 0 && !words[i][length])
                set |= 1 << i;
        if (value[length] != ',')
            return set;
    }
}

bool score_read_quickly(const char *line, Score *score)
{
    line = text_skip_mark(line);
    Summary *game = &score->game;
    const char *map = value_of(line, " map=");
    size_t length = strcspn(map, " ");
    if (memchr(map, '%', length)) /* it has an escape */
        return score_read(line, score);
    if (!passes_check(line) || length >= sizeof game->map)
        return false;
    memcpy(game->map, map, length);
    game->map[length] = '\0';
    game->difficulty =
        ffs(words_in(value_of(line, " difficulty="), DIFFICULTY_NAMES)) - 1;
    game->marks = words_in(value_of(line, " marks="), MARK_NAMES);
    game->rank = (int)strtol(value_of(line, " rank="), NULL, 10);
    game->score = strtoll(value_of(line, " score="), NULL, 10);
    score->terms = strtoull(value_of(line, " terms="), NULL, 16);
    return game->difficulty >= 0 && game->score >= 0;
}

/* The lock is held from reading to writing, so no score is added twice. */
static bool append(FILE *file, const Score *score)
{
    char *line = NULL;
    size_t room = 0;
    bool is_cut_short = false, is_there = false;
    for (ssize_t length;
         !is_there && (length = getline(&line, &room, file)) > 0;) {
        is_cut_short = line[length - 1] != '\n';
        is_there = score_line_has(line, " record=", score->record) &&
                   score_read(line, &(Score){0});
    }
    free(line);
    line = write_line(score);
    bool added = is_there || (!ferror(file) &&
                              fprintf(file, "%s%s\n",
                                      is_cut_short ? "\n" : "", line) > 0 &&
                              fflush(file) == 0);
    free(line);
    /* Other processes need not wait while this one syncs. */
    lock_release(fileno(file), 0);
    return added && fsync(fileno(file)) == 0;
}

bool scores_add_to(const Store *store, Location location, const Score *score,
                   Problems *problems)
{
    Path path = store_make_path(store, location, problems);
    if (!*path.text)
        return false;
    FILE *file = lock_open_file(path.text);
    bool added = (file && append(file, score)) ||
                 file_failed(problems, path.text, "write");
    if (file)
        fclose(file);
    return added;
}

bool scores_add(const Store *store, const Score *score, Problems *problems)
{
    return scores_add_to(store, STORE_SCORES, score, problems);
}

typedef struct {
    const char *player;
    Reviser *revise;
    const void *context;
} Revision;

/* A line that is unchanged, or can't be read, is copied as it is. */
static void revise_line(const char *line, FILE *out, const void *context)
{
    const Revision *revision = context;
    Score score = {0};
    bool own = score_line_has(line, " player=", revision->player) &&
               score_read(line, &score);
    char player[sizeof score.player];
    memcpy(player, score.player, sizeof player);
    if (own && !revision->revise(&score, revision->context))
        return;
    if (strcmp(player, score.player) == 0) {
        fputs(line, out);
    } else {
        char *changed = write_line(&score);
        fprintf(out, "%s\n", changed);
        free(changed);
    }
}

bool scores_revise(const Store *store, Reviser *revise, const void *context,
                   Problems *problems)
{
    return facts_rewrite(store, STORE_SCORES, revise_line,
                         &(Revision){store->player, revise, context},
                         problems);
}

Path score_path_in(const Store *store, const Score *score, Location location)
{
    if (!player_name_is_valid(score->player) || strchr(score->record, '/'))
        return (Path){""};
    Store theirs = store_of(store, score->player);
    return folder_path(&theirs, location, score->record, RECORD_ENDING);
}

Path score_record_path(const Store *store, const Score *score)
{
    Path ranked = score_path_in(store, score, STORE_RANKED);
    return file_exists(ranked.text)
               ? ranked
               : score_path_in(store, score, STORE_REPLAYS);
}
