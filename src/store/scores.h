/* Loads scores from the score file, and answers questions about one player's
 * scores. */
#pragma once

#include "store/score_file.h"

typedef struct {
    ARRAY(Score) all; /* by map, difficulty, terms and place */
    int unread;       /* lines that are damaged, or from a newer glacis */
} Scores;

/* A missing file has no scores. `scores` can be used and freed even if this
 * fails. */
bool scores_load(const Store *store, Scores *scores, Problems *problems);
void scores_free(Scores *scores);

/* Loads only the player's own scores, since a server's file is large. Their
 * places count only those scores. For everyone's, see boards.h. */
bool scores_load_own(const Store *store, Scores *scores, Problems *problems);

static inline bool score_is_earned_by(const Score *score, const char *player)
{
    return score_is_by_hand(score) && text_same(score->player, player);
}

/* A player's best score under the present rules, or -1. Games by a script or
 * a bot don't count. */
int64_t scores_best(const Scores *scores, const char *player, const Map *map,
                    int difficulty);

/* The score that has this record, or NULL. */
const Score *scores_find(const Scores *scores, const char *record);

/* Whether a player has ever finished a game themselves. */
bool scores_know_player(const Scores *scores, const char *player);

enum { STARS = 3 };

/* What a player has won on a map. It is worked out from their scores, so
 * there is no separate file to lose, and a change of balance takes no medal
 * away. A medal on a harder difficulty also counts for the easier ones. */
typedef struct {
    int stars[DIFFICULTIES];    /* solo, with no cards or challenge */
    int challenges[CHALLENGES]; /* on how many difficulties each is won */
    bool won; /* in any mode; this opens a pack's next map */
} Medals;

/* Only games that a person played count. `map` is the map's id. */
Medals medals_of(const Scores *scores, const char *player, const char *map);
