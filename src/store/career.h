/* What a player has done in all their runs of Siege, kept as a file of
 * facts. */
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

/* This changes only the copy in memory. facts_merge writes it. */
void career_add(Career *career, Fact fact, const char *value);

/* The highest rank that the player may choose: one above their best win. */
int career_rank(const Career *career);

/* How many daily sieges the player has finished in a row. The last is
 * today's, or yesterday's if today's is not yet finished. */
int career_streak(const Career *career, const char *today);
