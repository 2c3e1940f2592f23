#include "session/replay.h"

#include "session/state.h"
#include "sim/tick.h"

static void restore(Replay *replay, int index)
{
    Session *session = replay->session;
    const Keyframe *keyframe = &session->keyframes.items[index];
    world_free(&session->world);
    state_restore(&session->world, session->map, keyframe->state);
    replay->entry = keyframe->entries;
    replay->keyframe = index + 1;
}

static void pass_keyframe(Replay *replay)
{
    const Keyframe *keyframe =
        &replay->session->keyframes.items[replay->keyframe];
    if (state_matches(&replay->session->world, keyframe->state)) {
        replay->keyframe++;
    } else {
        restore(replay, replay->keyframe);
        replay->mismatches++;
        replay->last_mismatch = keyframe->tick;
    }
}

/* Takes the next keyframe or command if it is due. If neither is, lowers
 * `until` to the tick at which one will be. */
static bool take_due(Replay *replay, int entries, int64_t *until)
{
    Session *session = replay->session;
    World *world = &session->world;
    if (replay->keyframe < session->keyframes.count) {
        const Keyframe *keyframe =
            &session->keyframes.items[replay->keyframe];
        if (keyframe->entries <= replay->entry) {
            if (keyframe->tick <= world->tick) {
                pass_keyframe(replay);
                return true;
            }
            *until = MIN(*until, keyframe->tick);
        }
    }
    if (replay->entry < entries) {
        const Entry *entry = &session->log.items[replay->entry];
        if (entry->tick <= world->tick) {
            replay->entry++;
            command_apply(world, entry->command);
            session_announce(session);
            return true;
        }
        *until = MIN(*until, entry->tick);
    }
    return false;
}

void replay_play(Replay *replay, int entries, int64_t tick)
{
    World *world = &replay->session->world;
    for (;;) {
        int64_t until = tick;
        if (take_due(replay, entries, &until))
            continue;
        if (world->tick >= tick)
            return;
        /* A replay that differs from its record may end before the game
         * did. */
        if (world->outcome != OPEN || world_is_quiet(world)) {
            world->tick = until;
        } else {
            sim_tick(world);
            snapshots_offer(replay->session->snapshots, world, replay->entry);
            session_announce(replay->session);
        }
    }
}

static int keyframe_before(const Session *session, int entries, int64_t tick)
{
    int nearest = session->keyframes.count - 1;
    while (nearest > 0 &&
           (session->keyframes.items[nearest].tick > tick ||
            session->keyframes.items[nearest].entries > entries))
        nearest--;
    return nearest;
}

void replay_seek_entry(Replay *replay, int entries, int64_t tick)
{
    Session *session = replay->session;
    int nearest = keyframe_before(session, entries, tick);
    const Snapshot *recent =
        snapshots_find(session->snapshots, entries, tick);
    if (recent &&
        recent->world.tick > session->keyframes.items[nearest].tick) {
        world_copy(&session->world, &recent->world);
        replay->entry = recent->entries;
        replay->keyframe = nearest + 1;
    } else {
        restore(replay, nearest);
    }
    Listener listener = session->listener;
    session->listener = (Listener){0};
    replay_play(replay, entries, tick);
    session->listener = listener;
}

void replay_copy_open(ReplayCopy *copy, const Session *session)
{
    *copy = (ReplayCopy){*session, {.session = &copy->session}};
    copy->session.world = (World){0};
    copy->session.listener = (Listener){0};
}

/* A rule can change with no new version, so this plays it to find out. */
bool replay_can_reach(const Session *session, int entries, int64_t tick)
{
    int nearest = keyframe_before(session, entries, tick);
    const Keyframe *from = &session->keyframes.items[nearest];
    if (nearest + 1 >= session->inherited ||
        (from->entries == entries && from->tick == tick))
        return true;
    ReplayCopy copy;
    replay_copy_open(&copy, session);
    restore(&copy.replay, nearest);
    replay_play(&copy.replay, from[1].entries, from[1].tick);
    world_free(&copy.session.world);
    return copy.replay.mismatches == 0;
}

/* With the bookmark, asking for one tick after another costs one tick
 * each. */
void replay_world_at(const Session *session, int64_t tick, World *world)
{
    ReplayCopy copy;
    replay_copy_open(&copy, session);
    copy.session.world = *world;
    replay_seek_entry(&copy.replay, session->log.count, tick);
    *world = copy.session.world;
    snapshots_bookmark(session->snapshots, world, copy.replay.entry);
}

void replay_start(Replay *replay, Session *session)
{
    *replay = (Replay){.session = session};
    session_add_keyframe(session, 0);
    restore(replay, 0);
}

int64_t replay_last_tick(const Replay *replay)
{
    return ARRAY_LAST(replay->session->keyframes)->tick;
}

bool replay_is_over(const Replay *replay)
{
    return replay->keyframe == replay->session->keyframes.count;
}

void replay_follow(Replay *replay, int64_t tick)
{
    replay_play(replay, replay->session->log.count, tick);
}

void replay_run_to(Replay *replay, int64_t tick)
{
    replay_follow(replay, MIN(tick, replay_last_tick(replay)));
}

void replay_seek(Replay *replay, int64_t tick)
{
    replay_seek_entry(replay, replay->session->log.count,
                      MIN(MAX(tick, 0), replay_last_tick(replay)));
}

void replay_take_over(Replay *replay)
{
    Session *session = replay->session;
    free(ARRAY_LAST(session->keyframes)->state);
    session->keyframes.count--;
    session->inherited = session->keyframes.count;
    session_cut(session, replay->entry, session->world.tick);
    session->last_rules = RULES_VERSION;
    session->marks |= 1 << MARK_TAKEN_OVER;
    session->seating = (Seating){0};
}
