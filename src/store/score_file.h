/* The score file, which all players of a store share. Each score is one line,
 * and only a server ever removes one. boards.h sorts them into
 * leaderboards. */
#pragma once

#include "store/folders.h"

typedef struct {
    Summary game;
    char player[PLAYER_LENGTH + 1];
    char record[ID_SIZE]; /* the id of its replay */
    int64_t time;         /* seconds since 1970 */
    uint64_t terms;       /* see map_terms */
    /* On its leaderboard, from 1. Practice, scripts and bots come after all
     * other games. */
    int place;
    int line; /* in the file */
} Score;

/* The score of a game that has just ended. */
Score score_of(const Session *session, const char *player,
               const char *record);

static inline bool score_is_by_hand(const Score *score)
{
    return marks_are_by_hand(score->game.marks);
}

/* Returns false for a line that is cut short, edited, or from a newer
 * glacis. */
bool score_read(const char *line, Score *score);

/* Much faster than score_read. It reads only what is needed for sorting: the
 * map, difficulty, terms, marks and score. */
bool score_read_quickly(const char *line, Score *score);

/* Whether a line has this value, in any letter case. `key` is such as "
 * player=". */
bool score_line_has(const char *line, const char *key, const char *value);

/* Does nothing if that record already has a score. */
bool scores_add(const Store *store, const Score *score, Problems *problems);

/* The same for STORE_SCORES or STORE_GAMES. */
bool scores_add_to(const Store *store, Location location, const Score *score,
                   Problems *problems);

/* Rewrites the file. `revise` gets each score of the store's player. It may
 * change the player's name, and returns whether to keep the score. */
typedef bool Reviser(Score *score, const void *context);
bool scores_revise(const Store *store, Reviser *revise, const void *context,
                   Problems *problems);

/* The path of a score's record. It is "" if there is no HOME, or if the
 * score's names are not safe in a path. */
Path score_record_path(const Store *store, const Score *score);

/* The same, for STORE_REPLAYS or STORE_RANKED alone. */
Path score_path_in(const Store *store, const Score *score, Location location);
