/* The first menu that a player sees on a server. It leads only to screens
 * that are safe there: none of them lets a player name a file. */
#pragma once

#include "screens/menus/title.h"

#define SAVES_FULL \
    "you have %d saved games, the most that this server keeps; " \
    "finish one, or delete one under Saved games"

typedef struct {
    Menu menu;
    char message[800]; /* the server owner's greeting */
    int others;        /* how many other players are here */
} Lobby;

/* `lobby` must not move in memory. */
void lobby_start(Lobby *lobby, Ui *ui);
