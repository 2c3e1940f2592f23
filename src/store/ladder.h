/* The Elo ladder of versus. The file has only the results, in order, and the
 * ratings are worked out from those. */
#pragma once

#include "store/store.h"

enum { FIRST_RATING = 1000 };

typedef struct {
    char player[PLAYER_LENGTH + 1];
    double rating;
    int won, drawn, lost;
} LadderEntry;

typedef ARRAY(LadderEntry) Ladder;

/* `winner` is 1, 2, or 0 for a draw. The same `match` counts only once. */
bool ladder_add(const Store *store, const char *match, const char *first,
                const char *second, int winner, Problems *problems);

/* Gives the store's player's results to another name. With NULL, the player
 * leaves the ladder, and their opponents keep their ratings. */
bool ladder_rename_player(const Store *store, const char *name,
                          Problems *problems);

/* The best player comes first. */
Ladder ladder_load(const Store *store);
