/* Checks a record by playing it again, with no screen. */
#include "app/app.h"
#include "session/replay.h"
#include "session/state.h"
#include "store/record.h"

#include <inttypes.h>

/* A replay starts from the first keyframe without checking it, so that is
 * checked here. */
static bool starts_as_new(const Session *session)
{
    World fresh;
    session_start_world(session, (Difficulty)session->world.difficulty,
                        &fresh);
    bool same = (session->before || session->map->hand.siege.battle <= 1) &&
                state_hash(&fresh) == state_hash(&session->world);
    world_free(&fresh);
    return same;
}

static void explain_mismatch(const Replay *replay, Problems *problems)
{
    int rules = replay->session->rules;
    problem(problems, 0,
            "the replay did not match %d of the record's keyframes, the last "
            "at tick %" PRId64 "; it went on from the stored state",
            replay->mismatches, replay->last_mismatch);
    if (rules != RULES_VERSION)
        problem(problems, 0,
                "it began under version %d of the rules, and this glacis "
                "has version %d",
                rules, RULES_VERSION);
    else
        problem(problems, 0,
                "the rules are the same, so the record was edited, or this "
                "is a bug in glacis");
}

static void play_again(Session *session, Problems *problems)
{
    if (session->before)
        play_again(session->before, problems);
    Replay replay;
    replay_start(&replay, session);
    replay.mismatches += !starts_as_new(session);
    replay_run_to(&replay, replay_last_tick(&replay));
    if (replay.mismatches > 0)
        explain_mismatch(&replay, problems);
}

Session *app_replay_record(const char *path, Problems *problems)
{
    Session *session = record_load(path, problems);
    if (session)
        play_again(session, problems);
    return session;
}
