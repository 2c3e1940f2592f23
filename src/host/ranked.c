#include "host/ranked.h"

#include "base/file.h"
#include "content/catalog.h"
#include "host/backup.h"
#include "host/usage.h"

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

/* Of daily and random maps there is no end. A win in the campaign is also the
 * player's medal, and their way to the next map. */
static int turn_to_go(const Score *score)
{
    const char *map = score->game.map;
    if (catalog_is_generated(summary_board(map)))
        return 0;
    bool is_medal = score->game.stars > 0 &&
                    strncmp(map, "campaign:", strlen("campaign:")) == 0;
    return is_medal ? 2 : 1;
}

static int most_lasting_first(const void *first, const void *second)
{
    const Score *a = *(const Score *const *)first;
    const Score *b = *(const Score *const *)second;
    int order = turn_to_go(b) - turn_to_go(a);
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
static bool drop(const Store *store, const Entries *entries,
                 Problems *problems)
{
    if (!scores_revise(store, is_not_among, entries, problems))
        return false;
    for (int i = 0; i < entries->count; i++) {
        char *path = score_path_in(store, entries->items[i], PLACE_RANKED);
        if (path)
            unlink(path);
        free(path);
    }
    return true;
}

/* During a backup, the surplus waits for the player's next game. */
static bool trim(const Store *store, Problems *problems)
{
    int hold = backup_hold_off(store);
    if (hold < 0)
        return true;
    Scores scores;
    bool trimmed = scores_load_own(store, &scores, problems);
    Entries surplus = find_surplus(store, &scores);
    if (trimmed && surplus.count > 0)
        trimmed = drop(store, &surplus, problems);
    ARRAY_FREE(surplus);
    scores_free(&scores);
    close(hold);
    return trimmed;
}

bool ranked_add(const Store *store, const Score *score, Problems *problems)
{
    /* Or anyone could take the best game over just before its end. */
    bool is_ranked = !has_bit(score->game.marks, MARK_TAKEN_OVER) &&
                     !has_bit(score->game.marks, MARK_PRACTICE);
    return (!is_ranked ||
            (keep_record(store, score->record, problems) &&
             scores_add(store, score, problems) && trim(store, problems))) &&
           scores_add_to(store, PLACE_GAMES, score, problems);
}

bool ranked_remove(const Store *store, const char *record, Problems *problems)
{
    Scores scores;
    bool removed = scores_load(store, &scores, problems);
    const Score *score = scores_find(&scores, record);
    if (removed && score) {
        Store theirs = store_of(store, score->player);
        removed = drop(&theirs, &(Entries){&score, 1, 1}, problems);
        if (player_name_is_valid(theirs.player))
            usage_note_change(&theirs, usage_of(&theirs).seen);
    } else if (removed) {
        removed = problem_in(problems, NULL,
                             "no score has the record '%.64s'; 'glacis "
                             "scores' gives each one's",
                             record);
    }
    scores_free(&scores);
    return removed;
}
