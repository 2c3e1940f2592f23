/* What makes a session a hosted one. Every subcommand that a hosted player
 * may run is the usual one, with this among its options. */
#pragma once

#include "host/limits.h"
#include "host/lobby.h"

/* ncurses keeps every cell of a window, and no screen uses more than this. */
enum { VISIT_WIDTH = 240, VISIT_HEIGHT = 70 };

typedef struct Visit {
    HostConfig config;
    Lobby lobby;
    Limits limits;
} Visit;
