#include "host/ranked.h"

#include "base/file.h"

#include <errno.h>
#include <unistd.h>

typedef ARRAY(const Score *) Entries;

/* A second name for the replay's file, so it takes no more room. */
static bool keep_record(const Store *store, const char *id,
                        Problems *problems)
{
    char *replay = folder_path(store, PLACE_REPLAYS, id, RECORD_ENDING);
    char *path = folder_path(store, PLACE_RANKED, id, RECORD_ENDING);
    bool kept = file_make_folders(path, problems) &&
                (link(replay, path) == 0 || errno == EEXIST ||
                 file_failed(problems, path, "write"));
    free(path);
    free(replay);
    return kept;
}

/* A daily or a random map, of which there is no end. */
static bool is_generated(const Score *score)
{
    return strchr(score->game.map, ':');
}

static int most_lasting_first(const void *first, const void *second)
{
    const Score *a = *(const Score *const *)first;
    const Score *b = *(const Score *const *)second;
    int order = is_generated(a) - is_generated(b);
    return order ? order : b->line - a->line;
}

/* On each board a player keeps their best game, and any that has more stars
 * than those above it. */
static Entries find_surplus(const Store *store, const Scores *scores)
{
    Entries kept = {0}, surplus = {0};
    int stars = -1;
    EACH (const Score, score, scores->all) {
        if (score->rank == 1)
            stars = -1;
        if (score->game.stars > stars)
            ARRAY_PUSH(kept, score);
        else
            ARRAY_PUSH(surplus, score);
        stars = MAX(stars, score->game.stars);
    }
    if (kept.count > 1)
        qsort(kept.items, (size_t)kept.count, sizeof(const Score *),
              most_lasting_first);
    for (int i = 0; i < kept.count; i++)
        if (i >= host_config(store)->scores)
            ARRAY_PUSH(surplus, kept.items[i]);
    ARRAY_FREE(kept);
    return surplus;
}

static bool is_not_among(Score *score, const void *context)
{
    const Entries *entries = context;
    for (int i = 0; i < entries->count; i++)
        if (strcmp(entries->items[i]->record, score->record) == 0)
            return false;
    return true;
}

/* The entries go first, so that a crash leaves none without its record. */
static bool trim(const Store *store, Problems *problems)
{
    Scores scores;
    bool trimmed = scores_load_own(store, &scores, problems);
    Entries surplus = find_surplus(store, &scores);
    if (trimmed && surplus.count > 0)
        trimmed = scores_revise(store, is_not_among, &surplus, problems);
    for (int i = 0; trimmed && i < surplus.count; i++) {
        char *path = score_path_in(store, surplus.items[i], PLACE_RANKED);
        if (path)
            unlink(path);
        free(path);
    }
    ARRAY_FREE(surplus);
    scores_free(&scores);
    return trimmed;
}

bool ranked_add(const Store *store, const Score *score, Problems *problems)
{
    /* Or anyone could take the best game over just before its end. */
    if (has_bit(score->game.marks, MARK_TAKEN_OVER))
        return true;
    return keep_record(store, score->record, problems) &&
           scores_add(store, score, problems) && trim(store, problems);
}
