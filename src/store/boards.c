#include "store/boards.h"

#include "content/siege/battle.h"
#include "content/write.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <search.h>

enum { KEY_SIZE = NAME_SIZE + 32 };

typedef struct Row {
    int64_t sort_score; /* its score, made negative for practice or a bot */
    off_t offset;
    int line;
    int before; /* the row before it on its board, or -1 */
} Row;

typedef struct {
    Boards *boards;
    ScoreFilter wanted;
    void *tree;          /* of the boards' keys */
    Leaderboard *latest; /* of the last row */
    const char *record;
    int row_of_record;
} Scan;

/* A space sorts before any letter, so keys sort by map first. */
static void write_key(char *key, const char *map, int difficulty,
                      uint64_t terms)
{
    snprintf(key, KEY_SIZE, "%s %d%016" PRIx64, summary_board(map),
             difficulty, siege_is_daily(map) ? 0 : terms);
}

static int by_key(const void *a, const void *b)
{
    return strcmp(a, b);
}

static Leaderboard *board_of(Scan *scan, const Score *score)
{
    char key[KEY_SIZE];
    write_key(key, score->game.map, score->game.difficulty, score->terms);
    char **found = tfind(key, &scan->tree, by_key);
    if (found)
        return (Leaderboard *)(*found - offsetof(Leaderboard, key));
    Leaderboard *board = allocate(sizeof *board + strlen(key) + 1);
    board->last = -1;
    memcpy(board->key, key, strlen(key));
    must_have(tsearch(board->key, &scan->tree, by_key));
    ARRAY_PUSH(scan->boards->all, board);
    return board;
}

/* A map's id has _ for each character of its file name that is not visible
 * ASCII. */
static bool id_matches(const char *id, const char *map)
{
    for (; *map; map++, id++)
        if (tolower((unsigned char)*id) != (isgraph((unsigned char)*map)
                                                ? tolower((unsigned char)*map)
                                                : '_'))
            return false;
    return !*id || *id == ':' || text_same(id, ".cfg");
}

static void add_line(Scan *scan, const char *line, Row row)
{
    Boards *boards = scan->boards;
    const ScoreFilter *wanted = &scan->wanted;
    if (wanted->player && !score_line_has(line, " player=", wanted->player))
        return;
    Score score;
    if (!score_read_quickly(line, &score)) {
        boards->unread++;
        return;
    }
    if (wanted->map && !id_matches(score.game.map, wanted->map))
        return;
    if (scan->record && score_line_has(line, " record=", scan->record))
        scan->row_of_record = boards->rows.count;
    Leaderboard *board = scan->latest = board_of(scan, &score);
    /* Version 1.0 did not mark these as practice. */
    bool is_off_rank = siege_is_daily(score.game.map) && score.game.rank > 0;
    bool counts = score_is_by_hand(&score) &&
                  !has_bit(score.game.marks, MARK_PRACTICE) && !is_off_rank;
    row.sort_score = score.game.score + (counts ? 0 : INT64_MIN);
    row.before = board->last;
    board->last = boards->rows.count;
    board->count++;
    ARRAY_PUSH(boards->rows, row);
}

static bool add_lines(Scan *scan)
{
    FILE *in = scan->boards->in;
    char *line = NULL;
    size_t room = 0;
    Row row = {.line = 1};
    for (ssize_t length; (length = getline(&line, &room, in)) > 0;) {
        if (strspn(line, "\r\n") < (size_t)length)
            add_line(scan, line, row);
        row.offset += length;
        row.line++;
    }
    free(line);
    return !ferror(in);
}

static int boards_by_key(const void *a, const void *b)
{
    return strcmp((*(Leaderboard *const *)a)->key,
                  (*(Leaderboard *const *)b)->key);
}

static bool load(const Store *store, Scan *scan, Problems *problems)
{
    Boards *boards = scan->boards;
    Path path = store_path(store, STORE_SCORES);
    *boards = (Boards){.in = fopen(path.text, "re")};
    bool loaded = (boards->in ? add_lines(scan) : errno == ENOENT) ||
                  file_failed(problems, path.text, "read");
    ARRAY_SORT(boards->all, boards_by_key);
    for (int i = 0; i < boards->all.count; i++) {
        tdelete(boards->all.items[i]->key, &scan->tree, by_key);
        if (boards->all.items[i] == scan->latest)
            boards->latest = i;
    }
    return loaded;
}

bool boards_load(const Store *store, ScoreFilter wanted, Boards *boards,
                 Problems *problems)
{
    return load(store, &(Scan){.boards = boards, .wanted = wanted}, problems);
}

void boards_free(Boards *boards)
{
    if (boards->in)
        fclose(boards->in);
    for (int i = 0; i < boards->all.count; i++)
        free(boards->all.items[i]);
    ARRAY_FREE(boards->all);
    ARRAY_FREE(boards->rows);
    ARRAY_FREE(boards->page);
}

/* This is for best_first. Systems disagree on the arguments of qsort_r. */
static const Row *rows_being_sorted;

/* Of two equal scores, the earlier comes first. */
static int best_first(const void *first, const void *second)
{
    const Row *a = rows_being_sorted + *(const int *)first;
    const Row *b = rows_being_sorted + *(const int *)second;
    if (a->sort_score != b->sort_score)
        return a->sort_score > b->sort_score ? -1 : 1;
    return a->line - b->line;
}

void boards_select(Boards *boards, int board)
{
    boards->page.count = 0;
    for (int row = boards->all.items[board]->last; row >= 0;
         row = boards->rows.items[row].before)
        ARRAY_PUSH(boards->page, row);
    rows_being_sorted = boards->rows.items;
    ARRAY_SORT(boards->page, best_first);
}

bool boards_read(const Boards *boards, int index, Score *score)
{
    const Row *row = &boards->rows.items[boards->page.items[index]];
    *score = (Score){.place = index + 1, .line = row->line};
    char *line = NULL;
    size_t room = 0;
    bool good = fseeko(boards->in, row->offset, SEEK_SET) == 0 &&
                getline(&line, &room, boards->in) > 0 &&
                score_read(line, score);
    free(line);
    return good;
}

int boards_load_rivals(const Store *store, const Map *map, int difficulty,
                       const char *record, Boards *boards)
{
    Scan scan = {boards,
                 {.map = summary_board(map->id)},
                 .record = record,
                 .row_of_record = -1};
    /* The score screen reports any problems. */
    load(store, &scan, IGNORE_PROBLEMS);
    char key[KEY_SIZE];
    write_key(key, map->id, difficulty, map_terms(map, RULES_VERSION));
    for (int i = 0; i < boards->all.count; i++)
        if (strcmp(boards->all.items[i]->key, key) == 0)
            boards_select(boards, i);
    for (int index = 0; index < boards->page.count; index++)
        if (boards->page.items[index] == scan.row_of_record)
            return index;
    return -1;
}
