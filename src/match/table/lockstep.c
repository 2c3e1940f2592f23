#include "match/table/lockstep.h"

#include "base/clock.h"
#include "session/language.h"

static void tell(Lockstep *copy, TableNews news)
{
    ARRAY_PUSH(copy->news, news);
}

bool lockstep_is_duel(const Lockstep *copy)
{
    return map_is_versus(copy->session->map) &&
           roster_count(&copy->roster, SEAT_BOT) == 0;
}

int lockstep_awaited(const Lockstep *copy)
{
    return copy->roster.has_begun && lockstep_is_duel(copy) &&
                   copy->session->world.outcome == OPEN
               ? roster_first(&copy->roster, SEAT_ABSENT)
               : NOBODY;
}

/* A bot does its thinking as ticks pass. */
static bool has_busy_bot(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter == SEAT_BOT && !roster->seats[i].is_ready)
            return true;
    return false;
}

int lockstep_pace(const Lockstep *copy)
{
    const Roster *roster = &copy->roster;
    const World *world = &copy->session->world;
    if (!roster->has_begun || roster->pauser != NOBODY ||
        roster_keeper(roster) == NOBODY || world->outcome != OPEN ||
        lockstep_awaited(copy) != NOBODY ||
        (world_is_quiet(world) && !has_busy_bot(roster)))
        return 0;
    return lockstep_is_duel(copy) ? PACE_NORMAL : roster_pace(roster);
}

static void forget_wishes(Roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        roster->seats[i].is_ready = false;
        roster->seats[i].rewind = 0;
    }
}

static void call_wave(Lockstep *copy, int seat)
{
    forget_wishes(&copy->roster);
    session_do(copy->session, (Command){COMMAND_WAVE, .seat = seat});
}

/* A bot never minds an early call. */
static void call_if_all_are_ready(Lockstep *copy)
{
    int caller = NOBODY;
    bool is_early = world_in_wave(&copy->session->world);
    for (int i = 0; i < copy->roster.count; i++) {
        const Seat *seat = &copy->roster.seats[i];
        if (!seat->is_ready && (seat->sitter == SEAT_PRESENT ||
                                (seat->sitter == SEAT_BOT && !is_early)))
            return;
        if (seat->sitter == SEAT_PRESENT)
            caller = i;
    }
    if (caller != NOBODY && lockstep_awaited(copy) == NOBODY)
        call_wave(copy, caller);
}

static void rewind_if_all_agree(Lockstep *copy)
{
    Roster *roster = &copy->roster;
    int asker = roster_keeper(roster);
    int wave = asker == NOBODY ? 0 : roster->seats[asker].rewind;
    for (int i = 0; i < roster->count; i++)
        if (!wave || (roster->seats[i].sitter == SEAT_PRESENT &&
                      roster->seats[i].rewind != wave))
            return;
    forget_wishes(roster);
    Refusal refusal =
        wave < 0 ? session_rewind_to_building(copy->session, -wave)
                 : session_do(copy->session,
                              (Command){COMMAND_REWIND, .value = wave,
                                        .seat = asker});
    if (refusal != ACCEPTED)
        return;
    for (int i = 0; i < roster->count; i++)
        roster->seats[i].may_pause = 0;
    tell(copy, (TableNews){TABLE_JUMPED, asker, .value = wave});
}

/* Only the keeper speaks for a bot. */
static bool may_speak_for(const Roster *roster, int from, int64_t seat)
{
    return seat == from ||
           (from == roster_keeper(roster) && seat >= 0 &&
            seat < roster->count && roster->seats[seat].sitter == SEAT_BOT);
}

static bool obey(Lockstep *copy, int seat, const char *text)
{
    Script script = {0};
    Problems ignored = {0};
    bool done =
        script_parse(copy->session->map, text, 1, &script, &ignored) &&
        script.count == 1;
    if (done) {
        script.items->seat = seat;
        done = session_do(copy->session, *script.items) == ACCEPTED;
    }
    problems_clear(&ignored);
    ARRAY_FREE(script);
    return done;
}

/* Two keepers may overlap for a moment, so a note says where it starts. */
static void pass_time(Lockstep *copy, const Note *note)
{
    if (lockstep_pace(copy) > 0 && note->a == copy->session->world.tick &&
        note->b <= note->a + (int64_t)PACE_MOST * TICKS_PER_SECOND)
        session_run_to(copy->session, note->b);
}

static void set_paused(Lockstep *copy, int from, bool is_paused)
{
    Roster *roster = &copy->roster;
    int64_t tick = copy->session->world.tick;
    if (is_paused == (roster->pauser != NOBODY))
        return;
    bool is_barred = tick < roster->seats[from].may_pause &&
                     roster_count(roster, SEAT_PRESENT) > 1;
    if (is_paused && (lockstep_is_duel(copy) || is_barred)) {
        tell(copy, (TableNews){.type = TABLE_NO_PAUSE, .seat = from});
        return;
    }
    if (!is_paused && roster->pauser != from)
        roster->seats[roster->pauser].may_pause = tick + PAUSE_BAR;
    roster->pauser = is_paused ? from : NOBODY;
    tell(copy, (TableNews){TABLE_PAUSED, from, .value = is_paused});
}

static void count_wait(Lockstep *copy, const Note *note)
{
    int awaited = lockstep_awaited(copy);
    if (awaited == NOBODY || note->a != awaited)
        return;
    Seat *seat = &copy->roster.seats[awaited];
    seat->waited = (int)MIN(MAX(note->b, seat->waited), FORFEIT_SECONDS);
    if (seat->waited < FORFEIT_SECONDS)
        return;
    session_do(copy->session, (Command){COMMAND_RESIGN, .seat = awaited});
    tell(copy, (TableNews){.type = TABLE_FORFEITED, .seat = awaited});
}

static void hear(Lockstep *copy, int from, const Note *note)
{
    Seat *seat = &copy->roster.seats[from];
    const Map *map = copy->session->map;
    Tile tile = {clamp((int)note->a, 0, map->width - 1),
                 clamp((int)note->b, 0, map->height - 1)};
    TableNews news = {.seat = from, .value = (int)note->a, .tile = tile};
    memcpy(news.text, note->text, sizeof news.text);
    switch (note->type) {
    case NOTE_PACE:
        seat->pace = clamp(news.value, PACE_NORMAL, PACE_MOST);
        return;
    case NOTE_CURSOR:
        seat->cursor = tile;
        seat->has_cursor = true;
        return;
    case NOTE_REWIND:
        seat->rewind = clamp(news.value, -INT_MAX, INT_MAX);
        news.type = TABLE_ASKED;
        break;
    case NOTE_POINT: news.type = TABLE_POINTED; break;
    case NOTE_SAY: news.type = TABLE_SAID; break;
    case NOTE_REMATCH: news.type = TABLE_REMATCH; break;
    default: return;
    }
    tell(copy, news);
}

/* Whoever is first back at a game finds it paused, as they would alone. */
static void note_move(Lockstep *copy, int seat, bool was_empty)
{
    Roster *roster = &copy->roster;
    Sitter sitter = roster->seats[seat].sitter;
    bool came = sitter == SEAT_PRESENT || sitter == SEAT_BOT;
    tell(copy,
         (TableNews){.type = came ? TABLE_CAME : TABLE_WENT, .seat = seat});
    if (came && was_empty && !lockstep_is_duel(copy) &&
        world_in_wave(&copy->session->world))
        roster->pauser = seat;
    if (roster_count(roster, SEAT_BOT) > 0)
        copy->session->marks |= 1 << MARK_BOT;
}

static bool play_note(Lockstep *copy, int from, const Note *note)
{
    Roster *roster = &copy->roster;
    int next_wave = copy->session->world.wave + 1;
    switch (note->type) {
    case NOTE_TICK: pass_time(copy, note); break;
    case NOTE_DO:
        return may_speak_for(roster, from, note->a) &&
               obey(copy, (int)note->a, note->text);
    case NOTE_READY:
        if (may_speak_for(roster, from, note->a))
            roster->seats[note->a].is_ready = note->b == next_wave;
        break;
    case NOTE_HURRY:
        if (note->a == next_wave && lockstep_awaited(copy) == NOBODY)
            call_wave(copy, from);
        break;
    case NOTE_PAUSE: set_paused(copy, from, note->a); break;
    case NOTE_WAITED: count_wait(copy, note); break;
    default: hear(copy, from, note);
    }
    return false;
}

/* Every copy runs this on every note, in the order of the log. A note from
 * one who has been dropped counts for nothing, on every copy alike. */
bool lockstep_apply(Lockstep *copy, const Note *note)
{
    bool was_empty = roster_keeper(&copy->roster) == NOBODY;
    int moved = roster_read(&copy->roster, note);
    if (moved != NOBODY)
        note_move(copy, moved, was_empty);
    if (!copy->roster.has_begun)
        return false;
    int from = roster_seat_of(&copy->roster, note->from);
    bool done = from != NOBODY && play_note(copy, from, note);
    call_if_all_are_ready(copy);
    rewind_if_all_agree(copy);
    return done;
}
