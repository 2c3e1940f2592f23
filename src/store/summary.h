/* How a game stands: enough for a line in a list of saves or scores. */
#pragma once

#include "base/columns.h"
#include "session/session.h"

typedef struct {
    char map[NAME_SIZE];  /* its id */
    char name[NAME_SIZE]; /* its title */
    GameKind kind;
    int difficulty, outcome, wave, lives, stars;
    int challenge; /* from 1 */
    bool modified; /* it has cards on it */
    int marks;     /* a bit for each Mark */
    int64_t score;
    int moves;        /* commands that still stand */
    int seats;        /* 0 for a game of one */
    int battle, rank; /* of a run of Siege, whose `wave` counts them all */
} Summary;

extern const Column SUMMARY_COLUMNS[];

Summary summary_of(const Session *session);

bool summary_equal(const Summary *a, const Summary *b);

/* True of a game in which nothing was done. */
static inline bool summary_is_blank(const Summary *summary)
{
    return summary->moves == 0 && summary->wave == 0 &&
           !has_bit(summary->marks, MARK_REWOUND);
}
