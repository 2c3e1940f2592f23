/* Gives a session a command. Commands that go back in time are carried out
 * here, by playing the log again. The rules carry out all others. */
#include "session/replay.h"
#include "sim/tick.h"

int session_undoable(const Session *session, int seat)
{
    for (int entry = session->log.count - 1; entry >= 0; entry--) {
        Command command = session->log.items[entry].command;
        if (command.seat == seat && COMMANDS[command.type].can_undo)
            return entry;
    }
    return -1;
}

/* Whether a wave was called after this entry, and before the tick `until`. */
static bool wave_began_since(const Session *session, int since, int64_t until)
{
    for (int i = since + 1; i < session->log.count; i++) {
        const Entry *entry = &session->log.items[i];
        if (entry->command.type == COMMAND_WAVE && entry->tick < until)
            return true;
    }
    return false;
}

static bool was_in_wave(const Session *session, int entry)
{
    ReplayCopy copy;
    replay_copy_open(&copy, session);
    replay_seek_entry(&copy.replay, entry, session->log.items[entry].tick);
    bool in_wave = world_in_wave(&copy.session.world);
    world_free(&copy.session.world);
    return in_wave;
}

/* Whether a partner needs this entry. They may have built on the tile that it
 * freed, or spent the gold that it gave. This tries the later commands
 * without it. */
static bool is_needed(const Session *session, int entry)
{
    const Entry *log = session->log.items;
    ReplayCopy copy;
    replay_copy_open(&copy, session);
    replay_seek_entry(&copy.replay, entry, log[entry].tick);
    World *world = &copy.session.world;
    bool needed = false;
    for (int i = entry + 1; i < session->log.count && !needed; i++) {
        while (world->tick < log[i].tick && !world_is_quiet(world))
            sim_tick(world);
        needed = command_apply(world, log[i].command) != ACCEPTED &&
                 log[i].command.seat != log[entry].command.seat;
    }
    world_free(world);
    return needed;
}

UndoCost session_undo_cost(const Session *session, int seat)
{
    if (!command_is_in(session->map, COMMAND_UNDO))
        return UNDO_NOT_IN_GAME;
    int entry = session_undoable(session, seat);
    if (entry < 0)
        return UNDO_NOTHING;
    int64_t tick = session->log.items[entry].tick;
    if (!replay_can_reach(session, entry, tick))
        return UNDO_OTHER_RULES;
    UndoLimit limit = map_mode(session->map)->undo;
    int64_t now = session->world.tick;
    if (limit == UNDO_UNTIL_WAVE_IS_CALLED &&
        wave_began_since(session, entry, now + 1))
        return UNDO_PAST;
    if (tick < now && (wave_began_since(session, entry, now) ||
                       was_in_wave(session, entry)))
        return limit == UNDO_ALWAYS ? UNDO_REWINDS : UNDO_PAST;
    bool has_partners = map_seats(session->map) > 1;
    return has_partners && is_needed(session, entry) ? UNDO_NEEDED
                                                     : UNDO_FREE;
}

/* Goes back to a tick, and keeps only the first `entries` of the log. */
static void go_back(Session *session, int entries, int64_t tick)
{
    Replay replay = {.session = session};
    replay_seek_entry(&replay, entries, tick);
    session_cut(session, replay.entry, tick);
}

static Refusal rewind_to(Session *session, int entries, int64_t tick)
{
    if (!replay_can_reach(session, entries, tick))
        return REFUSED_RULES;
    go_back(session, entries, tick);
    session->marks |= 1 << MARK_REWOUND;
    return ACCEPTED;
}

/* Rewinds to the moment before an entry of the log, unless `entry` is -1. */
static Refusal rewind_to_entry(Session *session, int entry)
{
    return entry < 0
               ? REFUSED_HISTORY
               : rewind_to(session, entry, session->log.items[entry].tick);
}

bool session_step_back(Session *session)
{
    int64_t tick = session->world.tick - 1;
    return tick >= 0 && !map_mode(session->map)->bans_going_back &&
           rewind_to(session, session->log.count, tick) == ACCEPTED;
}

/* Takes one entry out of the log, and plays on to the present without it. */
static void take_out(Session *session, int entry)
{
    int64_t now = session->world.tick;
    int logged = session->log.count;
    go_back(session, entry, session->log.items[entry].tick);
    /* The later entries are still in the log's memory, and each is read
     * before anything is written over it. */
    Listener listener = session->listener;
    session->listener = (Listener){0};
    for (int i = entry + 1; i < logged; i++) {
        Entry later = session->log.items[i];
        session_run_to(session, later.tick);
        session_apply(session, later.command);
    }
    session_run_to(session, now);
    session->listener = listener;
}

/* If no wave has run since, only that command is taken out. Otherwise time
 * goes back too, or a tower could fight and then be refunded in full. */
static Refusal undo(Session *session, int seat)
{
    int entry = session_undoable(session, seat);
    switch (session_undo_cost(session, seat)) {
    case UNDO_FREE: take_out(session, entry); return ACCEPTED;
    case UNDO_PAST: return REFUSED_PAST;
    case UNDO_NEEDED: return REFUSED_NEEDED;
    default: return rewind_to_entry(session, entry);
    }
}

/* The index in the log of the call of a wave, or -1. */
static int call_of(const Session *session, int wave)
{
    int called = session->world.wave;
    for (int i = session->log.count - 1; i >= 0 && called >= wave; i--)
        if (session->log.items[i].command.type == COMMAND_WAVE &&
            called-- == wave)
            return i;
    return -1;
}

/* The first entry after `from`, up to `to`, that was given with no wave
 * running, or -1. `auto` and `endless` don't count, because the game may be
 * over without them. */
static int first_between_waves(const Session *session, int from, int to)
{
    ReplayCopy copy;
    replay_copy_open(&copy, session);
    const Entry *log = session->log.items;
    replay_seek_entry(&copy.replay, from + 1, log[from + 1].tick);
    int found = -1;
    for (int i = from + 1; i <= to && found < 0; i++) {
        replay_play(&copy.replay, i, log[i].tick);
        if (!world_in_wave(&copy.session.world) &&
            log[i].command.type != COMMAND_AUTO &&
            log[i].command.type != COMMAND_ENDLESS)
            found = i;
    }
    world_free(&copy.session.world);
    return found;
}

/* A negative wave means: before the first command of the building time that
 * led to it. A wave that was called early shares the earlier wave's. */
static Refusal rewind_to_wave(Session *session, int wave)
{
    if (wave >= 0)
        return rewind_to_entry(session, call_of(session, wave));
    wave = -wave;
    int entry = -1;
    for (int call = call_of(session, wave); call >= 0 && entry < 0;) {
        int before = call_of(session, --wave);
        entry = first_between_waves(session, before, call);
        call = before;
    }
    return rewind_to_entry(session, entry);
}

Refusal session_do(Session *session, Command command)
{
    if (command.type == COMMAND_SAY)
        return ACCEPTED;
    Refusal refusal =
        !command_is_in(session->map, command.type) ? REFUSED_GAME
        : command.type == COMMAND_UNDO ? undo(session, command.seat)
        : command.type == COMMAND_REWIND
            ? rewind_to_wave(session, command.value)
            : session_apply(session, command);
    const Listener *listener = &session->listener;
    if (refusal != ACCEPTED && listener->refused)
        listener->refused(listener->context, &session->world, command,
                          refusal);
    if (command.type == COMMAND_AUTO || command.type == COMMAND_ENDLESS)
        session_auto_start(session);
    return refusal;
}
