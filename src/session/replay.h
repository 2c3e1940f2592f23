/* Playing a session's log again, from its keyframes. Seeking, undoing and
 * rewinding are all this. The session's own world is the one that moves. */
#pragma once

#include "session/session.h"

typedef struct {
    Session *session;
    int entry, keyframe; /* the next of each */
    /* Keyframes that the replay did not arrive at, and took on trust. */
    int drifts;
    int64_t last_drift; /* the tick */
} Replay;

/* A replay that leaves its session where it is: it shares the log, only
 * reads it, and moves a world of its own, which the caller frees. */
typedef struct {
    Session session;
    Replay replay;
} Aside;

void aside_open(Aside *aside, const Session *session);

/* Keeps the session's present as the replay's end, and goes to its start. */
void replay_start(Replay *replay, Session *session);

int64_t replay_last_tick(const Replay *replay);
bool replay_is_over(const Replay *replay);

/* Plays on to `tick`, with the commands that were given after it. */
void replay_run_to(Replay *replay, int64_t tick);

/* The same for a log that is still growing, and so has no end. */
void replay_follow(Replay *replay, int64_t tick);

/* The same from the nearest keyframe, in either direction and in silence. */
void replay_seek(Replay *replay, int64_t tick);

/* Play on and seek, but give only the log's first `entries`. */
void replay_play(Replay *replay, int entries, int64_t tick);
void replay_seek_entry(Replay *replay, int entries, int64_t tick);

/* Whether seeking gives that moment as it was. It doesn't if the game was
 * resumed since, under rules that make something else of those commands. */
bool replay_can_reach(const Session *session, int entries, int64_t tick);

/* Makes `world`, which is all zeroes or a world, the game as it was at an
 * earlier tick. The session stays where it is. */
void replay_recall(const Session *session, int64_t tick, World *world);

/* Ends the replay here: the session goes on as a game of its own. */
void replay_take_over(Replay *replay);
