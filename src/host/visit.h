/* What makes a session a hosted one. Every subcommand that a hosted player
 * may run is the usual one, with this among its options. */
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
    bool by_key; /* it is the accounts that tie a key to a name, not sshd */
} Visit;
