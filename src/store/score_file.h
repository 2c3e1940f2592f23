/* The score file, which all the players of a store share. An entry is a
 * line, and only a server ever takes one out. boards.h ranks them. */
#pragma once

#include "store/folders.h"

typedef struct {
    Summary game;
    char player[PLAYER_LENGTH + 1];
    char record[ID_SIZE]; /* the id of its replay */
    int64_t time;         /* seconds since 1970 */
    uint64_t terms;       /* see map_terms */
    /* From 1, among those of its map, difficulty and terms. Games by hand
     * come before practice, and all those by a script or a bot. */
    int rank;
    int line; /* in the file */
} Score;

/* An entry for a game that has just ended. */
Score score_of(const Session *session, const char *player,
               const char *record);

static inline bool score_is_by_hand(const Score *score)
{
    return marks_are_by_hand(score->game.marks);
}

/* False for a line that is torn, edited, or from a newer glacis. */
bool score_read(const char *line, Score *score);

/* Many times faster, for a pass over the whole file. It reads only what
 * ranks an entry: its map, difficulty, terms, marks, rank and score. */
bool score_skim(const char *line, Score *score);

/* Whether a line has this value, in any case, for a key such as " player=".
 */
bool score_line_has(const char *line, const char *key, const char *value);

/* Does nothing if that record already has its entry. */
bool scores_add(const Store *store, const Score *score, Problems *problems);

/* The same for PLACE_SCORES or PLACE_GAMES. */
bool scores_add_to(const Store *store, Place place, const Score *score,
                   Problems *problems);

/* Rewrites the file. `revise` is shown the entries of the store's player. It
 * may change an entry's player, and returns whether to keep the entry. */
typedef bool Reviser(Score *score, const void *context);
bool scores_revise(const Store *store, Reviser *revise, const void *context,
                   Problems *problems);

/* Where an entry's replay is if it is still kept, for the caller to free.
 * NULL if there is no HOME, or if the entry's words are no plain names. */
char *score_record_path(const Store *store, const Score *score);

/* The same, for PLACE_REPLAYS or PLACE_RANKED alone. */
char *score_path_in(const Store *store, const Score *score, Place place);
