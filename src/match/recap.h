/* The recap of a run of Siege, battle by battle. The results screen and line
 * mode both show this one. */
#pragma once

#include "base/phrase.h"
#include "match/match.h"

/* One battle. */
typedef struct {
    const char *place, *army;
    bool is_elite, is_won;
    int lives_lost;
    Phrase cards; /* those gained after it */
} RecapRow;

typedef struct {
    ARRAY(RecapRow) rows;
    Phrase verdict;  /* how it ended, and any rank that this unlocks */
    Phrase to_share; /* its story, in a few lines for friends */
} Recap;

/* For a run that is over. The caller frees its rows. */
Recap recap_of(const Match *match);
