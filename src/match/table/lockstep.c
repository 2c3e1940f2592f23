#include "match/table/lockstep.h"

#include "base/clock.h"
#include "session/language.h"

static void add_news(Lockstep *copy, TableNews news)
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

/* Format 1 didn't ask absent players, and its logs must give the same game.
 */
int lockstep_missing_voter(const Lockstep *copy)
{
    const Roster *roster = &copy->roster;
    for (int i = 0; i < roster->count && roster->format > 1; i++)
        if (roster->seats[i].state == SEAT_ABSENT &&
            !roster->seats[i].has_finished)
            return i;
    return NOBODY;
}

/* A bot thinks only while ticks pass. */
static bool has_busy_bot(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_BOT && !roster->seats[i].is_ready)
            return true;
    return false;
}

int lockstep_pace(const Lockstep *copy)
{
    const Roster *roster = &copy->roster;
    const World *world = &copy->session->world;
    if (!roster->has_begun || roster->pauser != NOBODY ||
        roster->is_safety_paused || roster_keeper(roster) == NOBODY ||
        world->outcome != OPEN || lockstep_awaited(copy) != NOBODY ||
        (world_is_quiet(world) && !has_busy_bot(roster)))
        return 0;
    return lockstep_is_duel(copy) ? PACE_NORMAL : roster_pace(roster);
}

static void clear_votes(Roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        roster->seats[i].is_ready = false;
        roster->seats[i].rewind = 0;
    }
}

static void call_wave(Lockstep *copy, int seat)
{
    clear_votes(&copy->roster);
    session_do(copy->session, (Command){COMMAND_WAVE, .seat = seat});
}

/* A bot always agrees to a wave that is called early. */
static void call_if_all_are_ready(Lockstep *copy)
{
    int caller = NOBODY;
    bool is_early = world_in_wave(&copy->session->world);
    for (int i = 0; i < copy->roster.count; i++) {
        const Seat *seat = &copy->roster.seats[i];
        if (!seat->is_ready && (seat->state == SEAT_PRESENT ||
                                (seat->state == SEAT_BOT && !is_early)))
            return;
        if (seat->state == SEAT_PRESENT)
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
    if (!wave || lockstep_missing_voter(copy) != NOBODY)
        return;
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT &&
            roster->seats[i].rewind != wave)
            return;
    clear_votes(roster);
    Command rewind = {COMMAND_REWIND, .value = wave, .seat = asker};
    if (session_do(copy->session, rewind) != ACCEPTED)
        return;
    for (int i = 0; i < roster->count; i++)
        roster->seats[i].next_pause = 0;
    add_news(copy, (TableNews){TABLE_REWOUND, asker, .value = wave});
}

/* A player acts for their own seat. Only the keeper also acts for a bot. */
static bool may_act_for(const Roster *roster, int from, int64_t seat)
{
    return seat == from ||
           (from == roster_keeper(roster) && seat >= 0 &&
            seat < roster->count && roster->seats[seat].state == SEAT_BOT);
}

static bool run_command(Lockstep *copy, int seat, const char *text)
{
    Script script = {0};
    bool done =
        script_parse(copy->session->map, text, 1, &script, IGNORE_PROBLEMS) &&
        script.count == 1;
    if (done) {
        script.items->seat = seat;
        done = session_do(copy->session, *script.items) == ACCEPTED;
    }
    ARRAY_FREE(script);
    return done;
}

/* When the keeper changes, two processes may both write ticks for a moment.
 * A note counts only if it starts at the present tick, so one of them wins.
 */
static void pass_time(Lockstep *copy, const Note *note)
{
    if (lockstep_pace(copy) > 0 && note->a == copy->session->world.tick &&
        note->b <= note->a + (int64_t)PACE_MOST * TICKS_PER_SECOND)
        session_run_to(copy->session, note->b);
}

/* A player who has held others up in a wave must wait before pausing again,
 * however the pause ended. Format 1 had no such rule. */
static void delay_next_pause(Lockstep *copy, int pauser)
{
    const World *world = &copy->session->world;
    if (copy->roster.format > 1 && world_in_wave(world))
        copy->roster.seats[pauser].next_pause =
            world->tick + TICKS_BETWEEN_PAUSES;
}

static void set_paused(Lockstep *copy, int from, bool is_paused)
{
    Roster *roster = &copy->roster;
    int64_t tick = copy->session->world.tick;
    if (is_paused == (roster->pauser != NOBODY))
        return;
    bool is_too_soon = tick < roster->seats[from].next_pause &&
                       roster_count(roster, SEAT_PRESENT) > 1;
    if (is_paused && (lockstep_is_duel(copy) || is_too_soon)) {
        add_news(copy,
                 (TableNews){.type = TABLE_PAUSE_REFUSED, .seat = from});
        return;
    }
    if (!is_paused && roster->pauser != from)
        roster->seats[roster->pauser].next_pause =
            tick + TICKS_BETWEEN_PAUSES;
    roster->pauser = is_paused ? from : NOBODY;
    add_news(copy, (TableNews){TABLE_PAUSED, from, .value = is_paused});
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
    add_news(copy, (TableNews){.type = TABLE_FORFEITED, .seat = awaited});
}

static void add_chat(Lockstep *copy, int from, const char *text)
{
    ChatLine line = {.seat = from};
    snprintf(line.text, sizeof line.text, "%s", text);
    ARRAY_PUSH(copy->chat, line);
}

/* These notes change nothing in the world. */
static void apply_message(Lockstep *copy, int from, const Note *note)
{
    Seat *seat = &copy->roster.seats[from];
    const Map *map = copy->session->map;
    Tile tile = {clamp((int)note->a, 0, map->width - 1),
                 clamp((int)note->b, 0, map->height - 1)};
    TableNews news = {.seat = from, .value = (int)note->a, .tile = tile};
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
        news.type = TABLE_REWIND_ASKED;
        break;
    case NOTE_POINT: news.type = TABLE_POINTED; break;
    case NOTE_SAY: add_chat(copy, from, note->text); return;
    case NOTE_REMATCH: news.type = TABLE_REMATCH; break;
    default: return;
    }
    add_news(copy, news);
}

/* The first player to come back finds the game paused, as in a solo game. */
static void follow_seat_change(Lockstep *copy, int index, NoteType cause,
                               bool was_empty)
{
    Roster *roster = &copy->roster;
    Seat *seat = &roster->seats[index];
    const World *world = &copy->session->world;
    bool is_here = seat->state == SEAT_PRESENT || seat->state == SEAT_BOT;
    TableNewsType type = cause == NOTE_RENAME ? TABLE_RENAMED
                         : is_here            ? TABLE_JOINED
                                              : TABLE_LEFT;
    add_news(copy, (TableNews){.type = type, .seat = index});
    if (is_here && was_empty && !lockstep_is_duel(copy) &&
        world_in_wave(world))
        roster->pauser = index;
    if (cause == NOTE_LEAVE && world->outcome != OPEN)
        seat->has_finished = true;
    if (roster_count(roster, SEAT_BOT) > 0)
        copy->session->marks |= 1 << MARK_BOT;
}

/* Whether a note comes from a player's keys, and not from their heartbeat. */
static bool is_request(int from, const Note *note)
{
    switch (note->type) {
    case NOTE_DO:
    case NOTE_READY: return note->a == from;
    case NOTE_PAUSE:
    case NOTE_PACE:
    case NOTE_REWIND:
    case NOTE_CURSOR:
    case NOTE_POINT:
    case NOTE_SAY: return true;
    default: return false;
    }
}

static bool play_note(Lockstep *copy, int from, const Note *note)
{
    Roster *roster = &copy->roster;
    int next_wave = copy->session->world.wave + 1;
    if (is_request(from, note)) {
        roster->seats[from].requests++;
        roster->seats[from].chat_seen = copy->chat.count;
    }
    switch (note->type) {
    case NOTE_TICK: pass_time(copy, note); break;
    case NOTE_DO:
        return may_act_for(roster, from, note->a) &&
               run_command(copy, (int)note->a, note->text);
    case NOTE_READY:
        if (may_act_for(roster, from, note->a))
            roster->seats[note->a].is_ready = note->b == next_wave;
        break;
    case NOTE_FORCE_WAVE:
        if (note->a == next_wave && lockstep_awaited(copy) == NOBODY)
            call_wave(copy, from);
        break;
    case NOTE_PAUSE: set_paused(copy, from, note->a); break;
    case NOTE_SILENCE:
        roster->seats[from].silence = (int)MIN(MAX(note->a, 0), INT_MAX);
        break;
    case NOTE_SAFETY_PAUSE:
        /* Someone's key may have reached the log first. */
        roster->is_safety_paused = note->a && roster_silence(roster) > 0;
        break;
    case NOTE_WAITED: count_wait(copy, note); break;
    default: apply_message(copy, from, note);
    }
    return false;
}

/* Every copy runs this on every note, in the order of the log. All copies
 * ignore a note from a player who has been dropped. */
bool lockstep_apply(Lockstep *copy, const Note *note)
{
    Roster *roster = &copy->roster;
    int present = roster_count(roster, SEAT_PRESENT);
    int pauser = roster->pauser;
    /* The first to come back gets an ordinary pause instead. */
    roster->is_safety_paused &= present > 0;
    int changed = roster_read(roster, note);
    if (changed != NOBODY)
        follow_seat_change(copy, changed, note->type, present == 0);
    if (!roster->has_begun)
        return false;
    int from = roster_seat_of(roster, note->from);
    bool done = from != NOBODY && play_note(copy, from, note);
    if (pauser != NOBODY && roster->pauser == NOBODY && present > 1)
        delay_next_pause(copy, pauser);
    call_if_all_are_ready(copy);
    rewind_if_all_agree(copy);
    return done;
}

Lockstep lockstep_load(TableLog *log, off_t end, Problems *problems)
{
    Lockstep copy = {table_log_restart(log, problems),
                     .roster = roster_new(&log->head)};
    if (copy.session && map_seats(copy.session->map) != copy.roster.count) {
        problem_in(problems, NULL, "that game's file is damaged");
        session_free(copy.session);
        copy.session = NULL;
    }
    for (Note note; copy.session && ftello(log->in) < end &&
                    table_log_read(log, &note);) {
        lockstep_apply(&copy, &note);
        copy.news.count = 0;
    }
    return copy;
}

void lockstep_free(Lockstep *copy)
{
    ARRAY_FREE(copy->news);
    ARRAY_FREE(copy->chat);
}
