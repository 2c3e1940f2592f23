/* The state of a game in a few numbers, for a line in a list of saves or
 * scores. In a shared game, it is the state for the player who has this
 * copy. */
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
    int moves;        /* commands, without those that were undone */
    int seats;        /* 0 for a solo game */
    int battle, rank; /* in Siege, where `wave` counts all battles */
} Summary;

extern const Column SUMMARY_COLUMNS[];

Summary summary_of(const Session *session);

/* For lists. A summary can't tell versus from co-op, and gives co-op. */
const Mode *summary_mode(const Summary *summary);

bool summary_equal(const Summary *a, const Summary *b);

/* The name of a map's leaderboard. All runs of Siege share one, except that
 * each daily siege has its own. */
const char *summary_board(const char *id);

static inline bool summary_is_modified(const Map *map)
{
    return *map->hand.cards && map_mode(map)->takes_cards;
}

/* Whether this is the player's one ranked try at a daily siege. */
bool summary_is_ranked_daily(const Summary *summary);

/* Whether nothing was done in the game, so that losing it costs nothing. */
bool summary_is_blank(const Summary *summary);
