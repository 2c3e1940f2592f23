/* The score file, which all the players of a store share. An entry is a
 * line, and only a server ever takes one out. */
#pragma once

#include "store/folders.h"

typedef struct {
    Summary game;
    char player[PLAYER_LENGTH + 1];
    char record[ID_SIZE]; /* the id of its replay */
    int64_t time;         /* seconds since 1970 */
    uint64_t terms;       /* see map_terms */
    /* From 1, among those of its map, difficulty and terms. Games by hand
     * come before all those by a script or a bot. */
    int rank;
    int line; /* in the file */
} Score;

typedef struct {
    ARRAY(Score) all; /* by map, difficulty, terms and rank */
    int unread;       /* lines that are torn, or from a newer glacis */
} Scores;

/* Part of a Scores, the best first. EACH works on it. */
typedef struct {
    const Score *items;
    int count;
} Ranking;

typedef struct {
    int64_t score; /* on today's terms, or -1 if there is none */
    int stars;     /* on any terms: a new balance takes none away */
} Best;

/* An entry for a game that has just ended. */
Score score_of(const Session *session, const char *player,
               const char *record);

static inline bool score_is_by_hand(const Score *score)
{
    return !has_bit(score->game.marks, MARK_SCRIPT) &&
           !has_bit(score->game.marks, MARK_BOT);
}

/* Does nothing if that record already has its entry. */
bool scores_add(const Store *store, const Score *score, Problems *problems);

/* Rewrites the file. `revise` may change an entry's player, and returns
 * whether to keep the entry. */
typedef bool Reviser(Score *score, const void *context);
bool scores_revise(const Store *store, Reviser *revise, const void *context,
                   Problems *problems);

/* No file is no scores. `scores` can be used and freed even on false. */
bool scores_load(const Store *store, Scores *scores, Problems *problems);
void scores_free(Scores *scores);

/* A server's file is large, so these load only the player's own entries,
 * ranked among themselves, or only those of a map as it is today. */
bool scores_load_own(const Store *store, Scores *scores, Problems *problems);
bool scores_load_map(const Store *store, const Map *map, Scores *scores,
                     Problems *problems);

/* Everyone's games of this map, as it is today. */
Ranking scores_ranking(const Scores *scores, const Map *map, int difficulty);

/* One player's best, of the games played by hand. */
Best scores_best(const Scores *scores, const char *player, const Map *map,
                 int difficulty);

/* The entry of a record, or NULL. */
const Score *scores_find(const Scores *scores, const char *record);

/* Whether a player has ever finished a game by hand. */
bool scores_know_player(const Scores *scores, const char *player);

/* Where an entry's replay is if it is still kept, for the caller to free.
 * NULL if there is no HOME, or if the entry's words are no plain names. */
char *score_record_path(const Store *store, const Score *score);

/* The same, for PLACE_REPLAYS or PLACE_RANKED alone. */
char *score_path_in(const Store *store, const Score *score, Place place);
