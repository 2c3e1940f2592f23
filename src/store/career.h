/* A player's career in the Siege mode: the cards that they have seen, the
 * ranks (difficulties) that they have won, and the daily runs that they have
 * played. It is kept in a file of facts: see facts.h. */
#pragma once

#include "store/facts.h"

typedef enum {
    FACT_MET,      /* a card was held or offered */
    FACT_WON_WITH, /* a card was held at the end of a winning run */
    FACT_WON_AT,   /* a rank */
    FACT_TRIED,    /* a date: its ranked try has begun */
    FACT_FINISHED, /* a date: its ranked try was played to the end */
} Fact;

/* A Career is the lines of that file. Free it with names_free. */
typedef Names Career;

Career career_load(const Store *store);

bool career_has(const Career *career, Fact fact, const char *value);

/* This changes only the copy in memory. facts_merge writes it. */
void career_add(Career *career, Fact fact, const char *value);

/* The highest rank that the player has unlocked. A win unlocks the next
 * rank. */
int career_rank(const Career *career);

/* How many daily sieges the player has finished in a row. The last is
 * today's, or yesterday's if today's is not yet finished. */
int career_streak(const Career *career, const char *today);
