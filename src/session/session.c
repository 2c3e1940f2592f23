#include "session/session.h"

#include "session/state.h"
#include "sim/defence/offer.h"
#include "sim/tick.h"
#include "sim/wave.h"

const char *const MARK_NAMES[] = {"rewound", "taken-over", "script",
                                  "bot",     "practice",   NULL};

void session_start_world(const Session *session, Difficulty difficulty,
                         World *world)
{
    world_start(world, session->map, difficulty, session->seed);
    if (session->before)
        offer_carry_over(world, &session->before->world);
}

Session *session_new(Map *map, Difficulty difficulty, uint64_t seed)
{
    Session *session = allocate(sizeof *session);
    session->map = map;
    session->seed = seed;
    session->rules = session->last_rules = RULES_VERSION;
    session_start_world(session, difficulty, &session->world);
    session_add_keyframe(session, 0);
    return session;
}

void session_restart(Session *session)
{
    Difficulty difficulty = (Difficulty)session->world.difficulty;
    session_cut(session, 0, 0);
    free(session->keyframes.items[0].state);
    session->keyframes.count = 0;
    world_free(&session->world);
    session_start_world(session, difficulty, &session->world);
    session_add_keyframe(session, 0);
}

void session_next_battle(Session *session, Map *map)
{
    Session *before = allocate(sizeof *before);
    *before = *session;
    before->snapshots = NULL;
    before->listener = (Listener){0};
    *session = (Session){.map = map,
                         .seed = before->seed,
                         .rules = before->rules,
                         .last_rules = before->last_rules,
                         .marks = before->marks,
                         .cuts = before->cuts + 1,
                         .snapshots = session->snapshots,
                         .listener = session->listener,
                         .before = before};
    snapshots_cut(session->snapshots, -1, -1);
    session_start_world(session, (Difficulty)before->world.difficulty,
                        &session->world);
    session_add_keyframe(session, 0);
    world_emit(&session->world,
               (Event){EVENT_BATTLE, .lives = session->world.lives});
    session_announce(session);
}

void session_skip_to_wave(Session *session, int wave)
{
    World *world = &session->world;
    while (world->wave < wave - 1)
        wave_skip(world);
    world_refresh(world);
    free(session->keyframes.items[--session->keyframes.count].state);
    session_add_keyframe(session, 0);
}

void session_free(Session *session)
{
    if (!session)
        return;
    EACH (Keyframe, keyframe, session->keyframes)
        free(keyframe->state);
    ARRAY_FREE(session->keyframes);
    ARRAY_FREE(session->log);
    ARRAY_FREE(session->queue);
    snapshots_free(session->snapshots);
    world_free(&session->world);
    map_free(session->map);
    session_free(session->before);
    free(session);
}

void session_replace_with(Session *session, Session *copy)
{
    char *state = state_write(&copy->world);
    world_free(&session->world);
    state_restore(&session->world, session->map, state);
    free(state);
    Session old = *session;
    session->log = copy->log;
    session->keyframes = copy->keyframes;
    session->inherited = copy->inherited;
    session->marks = copy->marks;
    session->cuts++;
    snapshots_cut(session->snapshots, -1, -1);
    copy->log = old.log;
    copy->keyframes = old.keyframes;
    session_free(copy);
}

void session_keep_snapshots(Session *session)
{
    if (!session->snapshots)
        session->snapshots = allocate(sizeof *session->snapshots);
}

static void push_keyframe(Session *session, Keyframe keyframe)
{
    keyframe.bytes_so_far = strlen(keyframe.state);
    if (session->keyframes.count > 0)
        keyframe.bytes_so_far += ARRAY_LAST(session->keyframes)->bytes_so_far;
    ARRAY_PUSH(session->keyframes, keyframe);
}

void session_add_keyframe(Session *session, int wave)
{
    const World *world = &session->world;
    push_keyframe(session, (Keyframe){world->tick, session->log.count, wave,
                                      world->wave, world->lives, world->gold,
                                      .state = state_write(world)});
}

/* A keyframe for every wave of endless play would outgrow any record, and the
 * log can reach every moment without them, only more slowly. So past a limit,
 * this keeps the newest quarter, and as many again spread evenly over the
 * earlier waves. */
static void thin_keyframes(Session *session)
{
    enum { BYTES_MAX = 16 * 1024 * 1024 };
    if (ARRAY_LAST(session->keyframes)->bytes_so_far <= BYTES_MAX)
        return;
    int count = session->keyframes.count;
    int quarter = count / 4 + 1;
    int gap = session->world.wave / quarter + 1;
    int inherited = session->inherited;
    session->keyframes.count = 1;
    for (int i = 1; i < count; i++) {
        Keyframe keyframe = session->keyframes.items[i];
        if (i >= count - quarter ||
            keyframe.reached >=
                ARRAY_LAST(session->keyframes)->reached + gap) {
            push_keyframe(session, keyframe);
        } else {
            free(keyframe.state);
            session->inherited -= i < inherited;
        }
    }
}

static void add_keyframe_in_play(Session *session, int wave)
{
    thin_keyframes(session);
    session_add_keyframe(session, wave);
}

void session_resume(Session *session)
{
    const Keyframe *last = ARRAY_LAST(session->keyframes);
    if (last->tick < session->world.tick ||
        last->entries < session->log.count)
        add_keyframe_in_play(session, 0);
    session->inherited = session->keyframes.count;
    session->last_rules = RULES_VERSION;
}

void session_cut(Session *session, int entries, int64_t tick)
{
    session->log.count = entries;
    session->cuts++;
    snapshots_cut(session->snapshots, entries, tick);
    while (session->keyframes.count > 1) {
        Keyframe *last = ARRAY_LAST(session->keyframes);
        /* A wave's keyframe goes with the command that called it. */
        if (last->entries + (last->wave > 0) <= entries && last->tick <= tick)
            break;
        /* A keyframe from a record stays, since these rules may not lead to
         * it. */
        if (last->entries == entries && last->tick == tick &&
            session->keyframes.count <= session->inherited) {
            last->wave = 0;
            break;
        }
        free(last->state);
        session->keyframes.count--;
    }
    session->inherited = MIN(session->inherited, session->keyframes.count);
}

void session_announce(const Session *session)
{
    const Listener *listener = &session->listener;
    if (listener->happened && session->world.events.count > 0)
        listener->happened(listener->context, &session->world);
}

/* Every wave of an ordinary game gets a keyframe. But a script that calls a
 * thousand waves at once would store its crowd a thousand times. So a large
 * state is stored only after many ticks have passed. */
static bool keyframe_is_due(const Session *session)
{
    enum { SMALL = 300 };
    const World *world = &session->world;
    int things = world->enemies.count + world->shots.count +
                 world->coming_groups.count + world->running_waves.count;
    int64_t ticks = world->tick - ARRAY_LAST(session->keyframes)->tick;
    return !world_in_wave(world) || things <= SMALL + ticks;
}

/* Only a command that the rules accept goes in the log, with its tick. */
static Refusal apply(Session *session, Command command)
{
    World *world = &session->world;
    Refusal refusal = command_apply(world, command);
    if (refusal == ACCEPTED)
        ARRAY_PUSH(session->log, (Entry){world->tick, command});
    return refusal;
}

Refusal session_apply(Session *session, Command command)
{
    const World *world = &session->world;
    if (command.type == COMMAND_WAVE &&
        command_check(world, command) == ACCEPTED && keyframe_is_due(session))
        add_keyframe_in_play(session, world->wave + 1);
    Refusal refusal = apply(session, command);
    session_announce(session);
    return refusal;
}

/* The call goes in the log like a player's, so a replay needs no such rule.
 * Wave 1 is always the player's to start. */
void session_auto_start(Session *session)
{
    const World *world = &session->world;
    if (world->auto_start && world->wave > 0 && !world_in_wave(world))
        session_apply(session, (Command){.type = COMMAND_WAVE});
}

void session_tick(Session *session)
{
    bool was_in_wave = world_in_wave(&session->world);
    int wave = session->world.wave;
    sim_tick(&session->world);
    /* No command calls a level, or a wave of versus. */
    if (session->world.wave != wave)
        add_keyframe_in_play(session, 0);
    snapshots_offer(session->snapshots, &session->world, session->log.count);
    session_announce(session);
    if (was_in_wave)
        session_auto_start(session);
}

void session_run_to(Session *session, int64_t tick)
{
    World *world = &session->world;
    while (world->tick < tick && world->outcome == OPEN) {
        if (world_is_quiet(world))
            world->tick = tick;
        else
            session_tick(session);
    }
}

int64_t session_start_of(const Session *session, int64_t wave)
{
    int called = 0;
    EACH (const Entry, entry, session->log)
        if (entry->command.type == COMMAND_WAVE && ++called == wave)
            return entry->tick;
    EACH (const Keyframe, keyframe, session->keyframes)
        if (keyframe->reached >= wave)
            return keyframe->tick;
    return -1;
}
