#include "store/ladder.h"

#include "base/phrase.h"
#include "store/facts.h"
#include "store/folders.h"

#include <inttypes.h>
#include <strings.h>

#define RESULT_FORMAT "match %s %s %s %d"

typedef struct {
    char match[ID_SIZE];
    char players[2][PLAYER_LENGTH + 1];
    int winner;
    int line;
} Result;

typedef ARRAY(Result) Results;

static bool read_result(const char *line, Result *result)
{
    char winner[2] = "";
    *result = (Result){0};
    int read =
        sscanf(text_skip_mark(line), "match %63s %16s %16s %1[012]",
               result->match, result->players[0], result->players[1], winner);
    result->winner = *winner - '0';
    return read == 4;
}

static Results load_results(const Store *store)
{
    Results results = {0};
    Names lines = facts_load(store, STORE_LADDER);
    for (int i = 0; i < lines.count; i++) {
        Result result;
        if (read_result(lines.items[i], &result)) {
            result.line = i;
            ARRAY_PUSH(results, result);
        }
    }
    names_free(&lines);
    return results;
}

/* Both players add the result. One may do so much later, when a name has
 * changed, so only the match's id shows that it is the same. */
bool ladder_add(const Store *store, const char *match, const char *first,
                const char *second, int winner, Problems *problems)
{
    Results results = load_results(store);
    bool is_known = false;
    EACH (const Result, result, results)
        is_known |= strcmp(result->match, match) == 0;
    ARRAY_FREE(results);
    Phrase line = phrase(RESULT_FORMAT, match, first, second, winner);
    Names news = {(char *[]){line.text}, 1, 1};
    return is_known || facts_merge(store, STORE_LADDER, &news, problems) >= 0;
}

static void rename_in_line(const char *line, FILE *out, const void *context)
{
    const char *const *names = context; /* the old one and the new one */
    Result result;
    if (!read_result(line, &result)) {
        fputs(line, out);
        return;
    }
    const char *players[2];
    for (int i = 0; i < 2; i++)
        players[i] = text_same(result.players[i], names[0])
                         ? names[1]
                         : result.players[i];
    fprintf(out, RESULT_FORMAT "\n", result.match, players[0], players[1],
            result.winner);
}

/* A removed player's results stay, under a name that no player can have. */
bool ladder_rename_player(const Store *store, const char *name,
                          Problems *problems)
{
    Random random = {hash_bytes(store->player, strlen(store->player)) +
                     (uint64_t)time(NULL)};
    Phrase removed = phrase("(%012" PRIx64 ")", random_next(&random) >> 16);
    const char *names[] = {store->player, name ? name : removed.text};
    return facts_rewrite(store, STORE_LADDER, rename_in_line, names,
                         problems);
}

static int by_line(const void *first, const void *second)
{
    return ((const Result *)first)->line - ((const Result *)second)->line;
}

static int by_match(const void *first, const void *second)
{
    const Result *a = first, *b = second;
    int order = strcmp(a->match, b->match);
    return order ? order : by_line(a, b);
}

/* Release 1.0 could write a match twice, with its names spelt differently. */
static void remove_repeats(Results *results)
{
    if (results->count < 2)
        return;
    Result *all = results->items;
    ARRAY_SORT(*results, by_match);
    int kept = 1;
    for (int i = 1; i < results->count; i++)
        if (strcmp(all[i].match, all[kept - 1].match) != 0)
            all[kept++] = all[i];
    results->count = kept;
    ARRAY_SORT(*results, by_line);
}

/* While the file is being read, the ladder is sorted by name. */
static int find_or_add(Ladder *ladder, const char *player)
{
    int low = 0, high = ladder->count;
    while (low < high) {
        int middle = (low + high) / 2;
        int order = strcasecmp(player, ladder->items[middle].player);
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    LadderEntry entry = {.rating = FIRST_RATING};
    memcpy(entry.player, player, sizeof entry.player);
    ARRAY_INSERT(*ladder, low, entry);
    return low;
}

/* From 0 to 1. In Elo's system, a lead of 400 points means odds of 10 to 1.
 */
static double expected_result(double lead)
{
    static const double ODDS_A_POINT = 1.0057730630017383;
    double odds = 1;
    for (int point = abs((int)lead); point > 0; point--)
        odds *= ODDS_A_POINT;
    return (lead > 0 ? odds : 1) / (odds + 1);
}

static void count_match(LadderEntry *first, LadderEntry *second, int winner)
{
    enum { MOST_GAINED = 32 };
    double result = winner == 0 ? 0.5 : winner == 1;
    double gain = MOST_GAINED *
                  (result - expected_result(first->rating - second->rating));
    LadderEntry *entries[] = {first, second};
    for (int seat = 1; seat <= 2; seat++) {
        LadderEntry *entry = entries[seat - 1];
        entry->rating += seat == 1 ? gain : -gain;
        entry->won += winner == seat;
        entry->drawn += winner == 0;
        entry->lost += winner == 3 - seat;
    }
}

static int best_first(const void *first, const void *second)
{
    const LadderEntry *a = first, *b = second;
    int order = (a->rating < b->rating) - (a->rating > b->rating);
    return order ? order : strcasecmp(a->player, b->player);
}

Ladder ladder_load(const Store *store)
{
    Ladder ladder = {0};
    Results results = load_results(store);
    remove_repeats(&results);
    EACH (const Result, result, results) {
        /* Adding the second player may move the first, so it is done first.
         */
        find_or_add(&ladder, result->players[1]);
        int first = find_or_add(&ladder, result->players[0]);
        int second = find_or_add(&ladder, result->players[1]);
        count_match(&ladder.items[first], &ladder.items[second],
                    result->winner);
    }
    ARRAY_FREE(results);
    ARRAY_KEEP(LadderEntry, entry, ladder,
               player_name_is_valid(entry->player));
    ARRAY_SORT(ladder, best_first);
    return ladder;
}
