/* How a game stands, for the player whose copy it is: enough for a line in a
 * list of saves or scores. */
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

/* For lists. A summary can't tell versus from co-op, and gives co-op. */
const Mode *summary_mode(const Summary *summary);

bool summary_equal(const Summary *a, const Summary *b);

/* What stands for a map's id on its leaderboard. The runs of Siege share
 * one, but for those of a day. */
const char *summary_board(const char *id);

static inline bool summary_is_modified(const Map *map)
{
    return *map->hand.cards && map_mode(map)->takes_cards;
}

/* Whether it is the try at a day's siege that counts. */
bool summary_is_ranked_daily(const Summary *summary);

/* True of a game in which nothing was done, and nothing is at stake. */
bool summary_is_blank(const Summary *summary);
