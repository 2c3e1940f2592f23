/* Entries of the score file read whole, and what they say of a player. */
#pragma once

#include "store/score_file.h"

typedef struct {
    ARRAY(Score) all; /* by map, difficulty, terms and rank */
    int unread;       /* lines that are torn, or from a newer glacis */
} Scores;

/* No file is no scores. `scores` can be used and freed even on false. */
bool scores_load(const Store *store, Scores *scores, Problems *problems);
void scores_free(Scores *scores);

/* A server's file is large, so a session loads only the player's own
 * entries, ranked among themselves. For everyone's, see boards.h. */
bool scores_load_own(const Store *store, Scores *scores, Problems *problems);

static inline bool score_is_earned_by(const Score *score, const char *player)
{
    return score_is_by_hand(score) && text_same(score->player, player);
}

/* One player's best by hand, on today's terms, or -1. */
int64_t scores_best(const Scores *scores, const char *player, const Map *map,
                    int difficulty);

/* The entry of a record, or NULL. */
const Score *scores_find(const Scores *scores, const char *record);

/* Whether a player has ever finished a game by hand. */
bool scores_know_player(const Scores *scores, const char *player);
