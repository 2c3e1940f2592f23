/* What a player has done in Siege, over all their runs, as the facts in
 * PLACE_CAREER. */
#pragma once

#include "store/facts.h"

typedef enum {
    FACT_MET,      /* a card was held or offered */
    FACT_WON_WITH, /* a card was held at the end of a winning run */
    FACT_WON_AT,   /* a rank */
    FACT_TRIED,    /* a date: its ranked try has begun */
    FACT_FINISHED, /* a date: its ranked try was played to the end */
} Fact;

/* Its lines, to be freed with names_free. */
typedef Names Career;

Career career_load(const Store *store);

bool career_has(const Career *career, Fact fact, const char *value);

/* Only in memory: see facts_merge. */
void career_add(Career *career, Fact fact, const char *value);

/* The highest rank that is open: one above the highest won. */
int career_rank(const Career *career);

/* The days in a row whose sieges were finished, up to `today`, or up to the
 * day before if that one is still to do. */
int career_streak(const Career *career, const char *today);
