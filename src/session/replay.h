/* Plays a session's log again, starting from a keyframe. Seeking, undoing and
 * rewinding all use this. It moves the session's own world. */
#pragma once

#include "session/session.h"

typedef struct {
    Session *session;
    int entry, keyframe; /* the next of each */
    /* How many keyframes differed from the replay. It continues from each of
     * them. */
    int mismatches;
    int64_t last_mismatch; /* the tick of the last one */
} Replay;

/* A replay that doesn't move its session. It only reads the session's log,
 * and moves a world of its own, which the caller frees. */
typedef struct {
    Session session;
    Replay replay;
} ReplayCopy;

void replay_copy_open(ReplayCopy *copy, const Session *session);

/* Keeps the session's present as the replay's end, and goes to its start. */
void replay_start(Replay *replay, Session *session);

int64_t replay_last_tick(const Replay *replay);
bool replay_is_over(const Replay *replay);

/* Plays on to `tick`, with the commands that were given after it. */
void replay_run_to(Replay *replay, int64_t tick);

/* Like replay_run_to, for a log that is still growing and so has no end. */
void replay_follow(Replay *replay, int64_t tick);

/* Jumps to a tick, forward or back. The listener is told nothing. */
void replay_seek(Replay *replay, int64_t tick);

/* Like replay_follow and replay_seek, but with only the first `entries`. */
void replay_play(Replay *replay, int entries, int64_t tick);
void replay_seek_entry(Replay *replay, int entries, int64_t tick);

/* Whether seeking gives that moment as it really was. It doesn't if the game
 * was played under other rules, which gave another result. */
bool replay_can_reach(const Session *session, int entries, int64_t tick);

/* Makes `world`, which is all zeroes or a world, the game as it was at an
 * earlier tick. The session stays where it is. */
void replay_world_at(const Session *session, int64_t tick, World *world);

/* Ends the replay here: the session goes on as a game of its own. */
void replay_take_over(Replay *replay);
