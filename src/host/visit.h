/* The extra state of a player who is connected to a server. They run the
 * usual subcommands, with a Visit among their options. */
#pragma once

#include "host/limits.h"
#include "host/lobby.h"
#include "host/notice.h"

/* ncurses keeps every cell of a window, and no screen uses more than this. */
enum { VISIT_WIDTH = 240, VISIT_HEIGHT = 70 };

typedef struct Visit {
    HostConfig config;
    Lobby lobby;
    Limits limits;
    Notices notices;
    bool by_key; /* glacis, not sshd, ties the key to a name */
} Visit;
