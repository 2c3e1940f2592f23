/* What a player has done in Siege, over all their runs. It is a set of
 * facts, one to a line of a file that is only ever added to. So noting one
 * twice does no harm, and those of a later glacis are kept. */
#pragma once

#include "base/file.h"
#include "store/store.h"

typedef enum {
    FACT_MET,      /* a card was held or offered */
    FACT_WON_WITH, /* a card was held at the end of a winning run */
    FACT_WON_AT,   /* a rank */
    FACT_TRIED,    /* a date: its ranked try has begun */
    FACT_FINISHED, /* a date: its ranked try was played to the end */
} Fact;

/* Its lines, to be freed with names_free. */
typedef Names Career;

/* No file, or one that can't be read, is a career with nothing in it. */
Career career_load(const Store *store);

bool career_has(const Career *career, Fact fact, const char *value);

/* Only in memory: see career_merge. */
void career_add(Career *career, Fact fact, const char *value);

/* Adds to the file those of `news` that it lacks. Returns how many that was,
 * or -1 and a problem. Of two processes with the same news, one gets 0. */
int career_merge(const Store *store, const Career *news, Problems *problems);

/* The highest rank that is open: one above the highest won. */
int career_rank(const Career *career);

/* The days in a row whose sieges were finished, up to `today`, or up to the
 * day before if that one is still to do. */
int career_streak(const Career *career, const char *today);
