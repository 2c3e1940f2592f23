/* A server's title menu. Its items are all that a hosted player can reach:
 * none of them takes a path. */
#pragma once

#include "screens/menus/title.h"

#define SAVES_FULL \
    "this server keeps %d saved games for you, and you have them all; " \
    "finish one, or delete one under Saved games"

typedef struct {
    Menu menu;
    char message[800]; /* the operator's */
    int others;        /* who are here too */
} Lobby;

/* It must stay where it is. */
void lobby_start(Lobby *lobby, Ui *ui);
