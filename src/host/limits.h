/* Holds a hosted session to host.cfg: its time, its share of the
 * processor, and the number and size of its games. */
#pragma once

#include "host/config.h"
#include "ui/ui.h"

#include <time.h>

typedef struct {
    Observer observer;
    int64_t closing; /* when that goes off */
    int64_t moved;   /* when time last passed on a screen */
    /* The processor time in hand, and the clocks when that was reckoned. */
    int64_t credit, wall, used;
    /* The game's keyframes are weighed only when they change. */
    const char *last_keyframe;
    int64_t keyframe_bytes;
} Limits;

/* Makes the store a server's. `config` must stay where it is. */
void limits_govern(Store *store, HostConfig *config);

/* Whether the player would be refused one more. */
bool saves_are_full(const Store *store);

/* From here on, SIGTERM ends a session that is idle for too long. A timer
 * reaches one that is stuck at a prompt or in a write too. */
void limits_arm(Limits *limits, const HostConfig *config);
bool limits_found_idle(const Limits *limits);

/* It must be armed, and stay where it is. The Ui's store has the rules. */
void limits_start(Limits *limits, Ui *ui);
