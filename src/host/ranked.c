#include "host/ranked.h"

#include "base/plural.h"
#include "content/catalog.h"
#include "host/backup.h"
#include "host/log.h"
#include "host/usage.h"

#include <unistd.h>

typedef ARRAY(const Score *) ScoreList;

/* What the quotas have removed, and the player has not yet been told. */
static struct {
    int scores, replays;
} removed;

static bool keep_record(const Store *store, const char *id,
                        Problems *problems)
{
    Path replay = folder_path(store, STORE_REPLAYS, id, RECORD_ENDING);
    Path path = folder_path(store, STORE_RANKED, id, RECORD_ENDING);
    return file_make_folders(path.text, problems) &&
           file_link_or_copy(replay.text, path.text, problems);
}

/* Medals are read from scores, and open the next map of a pack. A server has
 * only so many maps, so these scores need no quota. */
static bool holds_medal(const Score *score)
{
    return score->game.stars > 0 && score_is_by_hand(score) &&
           !catalog_is_generated(score->game.map);
}

/* There is no end of daily and random maps, so their scores go first. */
static int first_to_go(const void *first, const void *second)
{
    const Score *a = *(const Score *const *)first;
    const Score *b = *(const Score *const *)second;
    int order = catalog_is_generated(summary_board(b->game.map)) -
                catalog_is_generated(summary_board(a->game.map));
    return order ? order : a->line - b->line;
}

/* On each board a player keeps their best game, and any game that has more
 * stars than those above it. Each challenge has its own medal. */
static void classify(const Scores *scores, ScoreList *under_quota,
                     ScoreList *beaten)
{
    int most_stars[CHALLENGES + 1] = {0};
    EACH (const Score, score, scores->all) {
        if (score->place == 1)
            memset(most_stars, 0, sizeof most_stars);
        int *most = &most_stars[score->game.challenge];
        if (score->place > 1 && score->game.stars <= *most)
            ARRAY_PUSH(*beaten, score);
        else if (!holds_medal(score))
            ARRAY_PUSH(*under_quota, score);
        *most = MAX(*most, score->game.stars);
    }
}

/* Adds the scores that are over the quota to `surplus`, and returns how many
 * they are. The game that has just ended is never one of them. */
static int add_over_quota(const Store *store, ScoreList *under_quota,
                          const Score *newest, ScoreList *surplus)
{
    int excess = under_quota->count - host_config(store)->scores;
    if (excess <= 0 || under_quota->count == 0)
        return 0;
    ARRAY_SORT(*under_quota, first_to_go);
    for (int i = 0, added = 0; added < excess; i++) {
        if (strcmp(under_quota->items[i]->record, newest->record) != 0) {
            ARRAY_PUSH(*surplus, under_quota->items[i]);
            added++;
        }
    }
    return excess;
}

static bool is_not_among(Score *score, const void *context)
{
    const ScoreList *list = context;
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i]->record, score->record) == 0)
            return false;
    return true;
}

/* The scores go before their records, so a crash leaves none without one. */
static bool remove_scores(const Store *store, const ScoreList *list,
                          Problems *problems)
{
    if (!scores_revise(store, is_not_among, list, problems))
        return false;
    for (int i = 0; i < list->count; i++)
        unlink(score_path_in(store, list->items[i], STORE_RANKED).text);
    return true;
}

/* During a backup nothing is removed. The player's next game does it. */
static bool trim(const Store *store, const Score *newest, Problems *problems)
{
    int lock = backup_lock_out(store);
    if (lock < 0)
        return true;
    Scores scores;
    ScoreList under_quota = {0}, surplus = {0};
    bool trimmed = scores_load_own(store, &scores, problems);
    classify(&scores, &under_quota, &surplus);
    int over_quota = add_over_quota(store, &under_quota, newest, &surplus);
    if (trimmed && surplus.count > 0)
        trimmed = remove_scores(store, &surplus, problems);
    for (int i = surplus.count - over_quota; trimmed && i < surplus.count;
         i++) {
        removed.scores++;
        log_note(store, "%s lost a score to the quota: map=%s record=%s",
                 store->player, surplus.items[i]->game.map,
                 surplus.items[i]->record);
    }
    ARRAY_FREE(under_quota);
    ARRAY_FREE(surplus);
    scores_free(&scores);
    close(lock);
    return trimmed;
}

/* A damaged replay is left for the player or the operator to look at. */
void ranked_limit_replays(Store *store, const char *newest)
{
    Folder listed = folder_list(store, STORE_REPLAYS);
    int kept = 1;
    EACH (const Listing, replay, listed)
        if (replay->condition == RECORD_GOOD &&
            strcmp(replay->id, newest) != 0 && ++kept > REPLAYS_KEPT)
            removed.replays += folder_discard(store, STORE_REPLAYS,
                                              replay->id, IGNORE_PROBLEMS);
    folder_free(&listed);
}

Phrase ranked_take_removals(void)
{
    Phrase scores = counted(removed.scores, "old score");
    Phrase replays = counted(removed.replays, "old replay");
    Phrase text = {""};
    if (removed.scores && removed.replays)
        text = phrase("To make room, the server removed %s and %s of yours.",
                      scores.text, replays.text);
    else if (removed.scores || removed.replays)
        text = phrase("To make room, the server removed %s of yours.",
                      removed.scores ? scores.text : replays.text);
    removed.scores = removed.replays = 0;
    return text;
}

bool ranked_add(const Store *store, const Score *score, Problems *problems)
{
    /* Otherwise anyone could take the best game over just before its end. */
    bool is_ranked = !has_bit(score->game.marks, MARK_TAKEN_OVER) &&
                     !has_bit(score->game.marks, MARK_PRACTICE);
    return (!is_ranked || (keep_record(store, score->record, problems) &&
                           scores_add(store, score, problems) &&
                           trim(store, score, problems))) &&
           scores_add_to(store, STORE_GAMES, score, problems);
}

bool ranked_remove(const Store *store, const char *record, Problems *problems)
{
    Scores scores;
    bool done = scores_load(store, &scores, problems);
    const Score *score = scores_find(&scores, record);
    if (done && score) {
        Store theirs = store_of(store, score->player);
        done = remove_scores(&theirs, &(ScoreList){&score, 1, 1}, problems);
        if (player_name_is_valid(theirs.player))
            usage_note_change(&theirs, usage_of(&theirs).seen);
    } else if (done) {
        done = problem_in(problems, NULL,
                          "no score has the record '%.64s'; 'glacis "
                          "scores' gives each one's",
                          record);
    }
    scores_free(&scores);
    return done;
}
