/* Something outside the game that plays one of its seats, as a student's
 * program does. Its own struct begins with this. */
#pragma once

#include "session/session.h"

typedef struct Agent {
    /* Gets its next command, which the rules allow now. False if it has none
     * yet, or wants time to pass. It never calls a wave itself. */
    bool (*act)(struct Agent *agent, const Session *session,
                Command *command);
    /* Its game is over, or is being left. */
    void (*leave)(struct Agent *agent, const Session *session);
    int seat;
    int ready_for;    /* the wave that it would call */
    bool is_thinking; /* it has been asked, and has not finished answering */
    bool has_forfeited;
} Agent;

static inline bool agent_is_ready(const Agent *agent, const World *world)
{
    return agent->ready_for == world->wave + 1;
}
