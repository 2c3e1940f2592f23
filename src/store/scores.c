#include "store/scores.h"

#include "base/file.h"
#include "content/write.h"
#include "store/lock.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

/* The first word of an entry, which gives its format. */
#define OPENING "score1"
#define CHECK " check=%016" PRIx64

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

/* With no newline. The caller frees it. */
static char *write_line(const Score *score)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs(OPENING, out);
    columns_write(SUMMARY_COLUMNS, &score->game, out);
    columns_write(COLUMNS, score, out);
    fflush(out);
    fprintf(out, CHECK, hash_bytes(writer.text, writer.size));
    return writer_close(&writer);
}

static bool read_line(const char *line, Score *score)
{
    line = text_skip_mark(line);
    const char *check = strrchr(line, ' ');
    if (!check || strncmp(line, OPENING " ", strlen(OPENING " ")) != 0)
        return false;
    char wanted[32];
    snprintf(wanted, sizeof wanted, CHECK,
             hash_bytes(line, (size_t)(check - line)));
    return strncmp(check, wanted, strlen(wanted)) == 0 &&
           !columns_read(SUMMARY_COLUMNS, line, &score->game) &&
           !columns_read(COLUMNS, line, score);
}

/* Returns false on a read error. `torn` says that the last line has no end.
 * Only lines that hold `part`, in any case, are looked at. */
static bool read_lines(FILE *in, const char *part, Scores *scores, bool *torn)
{
    char *line = NULL;
    size_t room = 0;
    ssize_t length = 0;
    for (int number = 1; (length = getline(&line, &room, in)) > 0; number++) {
        *torn = line[length - 1] != '\n';
        if (!strcasestr(line, part) || strspn(line, "\r\n") == (size_t)length)
            continue;
        Score score = {.line = number};
        if (read_line(line, &score))
            ARRAY_PUSH(scores->all, score);
        else
            scores->unread++;
    }
    free(line);
    return !ferror(in);
}

/* While one process waits for the lock, another may replace the file. */
static FILE *open_locked(const char *path)
{
    for (FILE *file; (file = fopen(path, "a+"));) {
        bool locked = lock_await(fileno(file), 0);
        if (locked && file_is_at(fileno(file), path)) {
            rewind(file);
            return file;
        }
        fclose(file);
        if (!locked)
            break;
    }
    return NULL;
}

/* Holding the lock from reading to writing is what keeps an entry single. */
static bool append(FILE *file, const Score *score)
{
    Scores same = {0};
    bool torn = false;
    bool added = read_lines(file, score->record, &same, &torn);
    if (added && !scores_find(&same, score->record)) {
        char *line = write_line(score);
        added = fprintf(file, "%s%s\n", torn ? "\n" : "", line) > 0 &&
                fflush(file) == 0;
        free(line);
    }
    scores_free(&same);
    /* The others need not wait for the disk too. */
    lock_release(fileno(file), 0);
    return added && fsync(fileno(file)) == 0;
}

bool scores_add(const Store *store, const Score *score, Problems *problems)
{
    char *path = store_make_path(store, PLACE_SCORES, problems);
    if (!path)
        return false;
    FILE *file = open_locked(path);
    bool added =
        (file && append(file, score)) || file_failed(problems, path, "write");
    if (file)
        fclose(file);
    free(path);
    return added;
}

/* A line that is unchanged, or can't be read, is copied as it is. */
static void revise_line(const char *line, Reviser *revise,
                        const void *context, FILE *out)
{
    Score score = {0};
    bool known = read_line(line, &score);
    char player[sizeof score.player];
    memcpy(player, score.player, sizeof player);
    if (known && !revise(&score, context))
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
    char *path = store_make_path(store, PLACE_SCORES, problems);
    if (!path)
        return false;
    FILE *file = open_locked(path);
    Writer writer;
    FILE *out = writer_open(&writer);
    char *line = NULL;
    size_t room = 0;
    while (file && getline(&line, &room, file) > 0)
        revise_line(line, revise, context, out);
    char *text = writer_close(&writer);
    bool revised = file && !ferror(file)
                       ? file_replace(path, text, problems)
                       : file_failed(problems, path, "read");
    if (file)
        fclose(file);
    free(text);
    free(line);
    free(path);
    return revised;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_table(const Score *a, const Score *b)
{
    int order = strcmp(a->game.map, b->game.map);
    if (order == 0)
        order = COMPARE(a->game.difficulty, b->game.difficulty);
    return order ? order : COMPARE(a->terms, b->terms);
}

/* Of two equal scores, the first to get there stays ahead. */
static int by_rank(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    int order = by_table(a, b);
    if (order == 0)
        order = COMPARE(score_is_by_hand(b), score_is_by_hand(a));
    if (order == 0)
        order = COMPARE(b->game.score, a->game.score);
    return order ? order : COMPARE(a->line, b->line);
}

static void rank(Scores *scores)
{
    Score *all = scores->all.items;
    if (scores->all.count > 1)
        qsort(all, (size_t)scores->all.count, sizeof *all, by_rank);
    for (int i = 0; i < scores->all.count; i++)
        all[i].rank = i > 0 && by_table(&all[i - 1], &all[i]) == 0
                          ? all[i - 1].rank + 1
                          : 1;
}

/* It frees `part`. */
static bool load_part(const Store *store, char *part, Scores *scores,
                      Problems *problems)
{
    *scores = (Scores){0};
    char *path = store_path(store, PLACE_SCORES);
    FILE *in = path ? fopen(path, "r") : NULL;
    bool torn = false;
    bool loaded =
        !path ||
        (in ? read_lines(in, part, scores, &torn) : errno == ENOENT) ||
        file_failed(problems, path, "read");
    if (in)
        fclose(in);
    free(path);
    free(part);
    rank(scores);
    return loaded;
}

bool scores_load(const Store *store, Scores *scores, Problems *problems)
{
    return load_part(store, must_have(strdup("")), scores, problems);
}

bool scores_load_own(const Store *store, Scores *scores, Problems *problems)
{
    return load_part(store, text_format(" player=%s ", store->player), scores,
                     problems);
}

bool scores_load_map(const Store *store, const Map *map, Scores *scores,
                     Problems *problems)
{
    return load_part(
        store,
        text_format(" terms=%016" PRIx64, map_terms(map, RULES_VERSION)),
        scores, problems);
}

void scores_free(Scores *scores)
{
    ARRAY_FREE(scores->all);
}

static bool is_of(const Score *score, const Map *map, int difficulty)
{
    return score->game.difficulty == difficulty &&
           strcmp(score->game.map, map->id) == 0;
}

Ranking scores_ranking(const Scores *scores, const Map *map, int difficulty)
{
    uint64_t terms = map_terms(map, RULES_VERSION);
    Ranking ranking = {0};
    EACH (const Score, score, scores->all)
        if (is_of(score, map, difficulty) && score->terms == terms &&
            ranking.count++ == 0)
            ranking.items = score;
    return ranking;
}

static bool is_earned_by(const Score *score, const char *player)
{
    return score_is_by_hand(score) && text_same(score->player, player);
}

Best scores_best(const Scores *scores, const char *player, const Map *map,
                 int difficulty)
{
    Best best = {.score = -1};
    uint64_t terms = 0;
    EACH (const Score, score, scores->all) {
        if (!is_of(score, map, difficulty) || !is_earned_by(score, player))
            continue;
        /* A menu asks about every map, and most have no entry. */
        terms = terms ? terms : map_terms(map, RULES_VERSION);
        best.stars = MAX(best.stars, score->game.stars);
        if (score->terms == terms)
            best.score = MAX(best.score, score->game.score);
    }
    return best;
}

const Score *scores_find(const Scores *scores, const char *record)
{
    EACH (const Score, score, scores->all)
        if (strcmp(score->record, record) == 0)
            return score;
    return NULL;
}

bool scores_know_player(const Scores *scores, const char *player)
{
    EACH (const Score, score, scores->all)
        if (is_earned_by(score, player))
            return true;
    return false;
}

char *score_path_in(const Store *store, const Score *score, Place place)
{
    if (!player_name_is_valid(score->player) || strchr(score->record, '/'))
        return NULL;
    Store theirs = store_of(store, score->player);
    return folder_path(&theirs, place, score->record, RECORD_ENDING);
}

char *score_record_path(const Store *store, const Score *score)
{
    char *path = score_path_in(store, score, PLACE_RANKED);
    if (!path || access(path, F_OK) == 0)
        return path;
    free(path);
    return score_path_in(store, score, PLACE_REPLAYS);
}
