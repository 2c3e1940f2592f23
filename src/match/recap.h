/* The recap of a run of Siege, battle by battle. The results screen and line
 * mode both show this one. */
#pragma once

#include "base/phrase.h"
#include "match/match.h"

/* One battle. */
typedef struct {
    char name[NAME_SIZE], army[NAME_SIZE];
    bool is_perilous, is_won;
    int lives, lives_lost;
    char best[NAME_SIZE]; /* the tower that did the most damage, or "" */
    char card[NAME_SIZE], prize[NAME_SIZE]; /* taken after it, or "" */
} RecapRow;

typedef struct {
    ARRAY(RecapRow) rows;
    int64_t dealt[TOOLBOX_SIZE]; /* damage, by the last battle's towers */
    Phrase verdict;  /* how it ended, and any rank that this unlocks */
    Phrase to_share; /* a few lines for friends, which name no card */
} Recap;

/* For a run that is over. The caller frees its rows. */
Recap recap_of(const Match *match);
