/* A server's title menu. A player on a server can reach only these items, and
 * none of them takes a path. */
#pragma once

#include "screens/menus/title.h"

#define SAVES_FULL \
    "you have %d saved games, the most that this server keeps; " \
    "finish one, or delete one under Saved games"

typedef struct {
    Menu menu;
    char message[800]; /* the operator's */
    int others;        /* how many other players are here */
} Lobby;

/* `lobby` must not move in memory. */
void lobby_start(Lobby *lobby, Ui *ui);
