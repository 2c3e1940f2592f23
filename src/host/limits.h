/* Applies the limits of host.cfg to a player's session: its idle time, its
 * share of the processor, and the number and size of its games. */
#pragma once

#include "host/config.h"
#include "ui/ui.h"

typedef struct {
    Observer observer;
    int64_t closing; /* when the session will close as idle */
    int64_t moved;   /* when a game or a replay last moved */
    /* The processor time that the session may still use at full speed, and
     * the two clocks when that was last worked out. */
    int64_t credit, wall, used;
} Limits;

/* Makes the store follow a server's limits. `config` must be loaded, and must
 * not move in memory. */
void limits_apply(Store *store, HostConfig *config);

/* Whether the player has the most saves that the server allows. */
bool saves_are_full(const Store *store);

/* From now on, SIGTERM ends a session that is idle for too long. A timer
 * works even if the session is stuck at a prompt or in a write. */
void limits_start_timer(Limits *limits, const HostConfig *config);
bool limits_found_idle(const Limits *limits);

/* Call limits_start_timer first. `limits` must not move in memory. */
void limits_start(Limits *limits, Ui *ui);
