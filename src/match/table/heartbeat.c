#include "match/table/heartbeat.h"

#include "match/table/requests.h"
#include "session/safety.h"

/* So a frozen player is dropped in under two seconds. */
enum { CALL_EVERY = SECOND / 2, ANSWER_WITHIN = 5 * SECOND / 4 };

/* A timer that runs while `is_true`, and keeps its start in `since`. Returns
 * how much of `delay` is left, or NEVER if the timer is not running. */
static int64_t time_left(int64_t *since, bool is_true, int64_t delay,
                         int64_t now)
{
    *since = !is_true ? 0 : *since ? *since : now;
    return is_true ? MAX(*since + delay - now, 0) : NEVER;
}

static bool someone_is_ready(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT &&
            roster->seats[i].is_ready)
            return true;
    return false;
}

/* A roll call wakes every process, so there is one only while a silent player
 * would hold the others up. */
static bool needs_roll_calls(const Lockstep *copy)
{
    const Roster *roster = &copy->roster;
    bool wants_rewind = false;
    for (int i = 0; i < roster->count; i++)
        wants_rewind |= roster->seats[i].rewind != 0;
    return roster_count(roster, SEAT_PRESENT) > 1 &&
           (lockstep_pace(copy) > 0 || someone_is_ready(roster) ||
            roster->pauser != NOBODY || wants_rewind);
}

static int find_silent(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT &&
            roster->seats[i].answered < roster->call)
            return i;
    return NOBODY;
}

/* A later seat waits a little longer before it starts a roll call, so usually
 * only the keeper starts one. */
static int64_t run_roll_call(Table *table, int64_t now)
{
    const Roster *roster = table_roster(table);
    Heartbeat *heartbeat = &table->heartbeat;
    if (heartbeat->call != roster->call) {
        heartbeat->call = roster->call;
        heartbeat->called_at = now;
    }
    if (table_own_seat(table)->answered < roster->call) {
        table_post(table, (Note){NOTE_HERE, roster->call, .b = table->hash});
        return 0;
    }
    int silent = find_silent(roster);
    if (silent == NOBODY && !needs_roll_calls(&table->copy))
        return NEVER;
    int64_t due =
        heartbeat->called_at +
        (silent != NOBODY ? ANSWER_WITHIN
                          : CALL_EVERY + table->seat * CALL_EVERY / 10);
    if (now < due)
        return due - now;
    table_post(table, silent == NOBODY
                          ? (Note){.type = NOTE_CALL}
                          : (Note){NOTE_DROP, roster->seats[silent].token,
                                   .b = roster->call});
    return 0;
}

static int64_t end_long_pause(Table *table, int64_t now)
{
    int pauser = table_roster(table)->pauser;
    int64_t left = time_left(&table->heartbeat.paused_at,
                             pauser != NOBODY && pauser != table->seat,
                             (int64_t)PAUSE_SECONDS * SECOND, now);
    if (left == 0)
        table_post(table, (Note){NOTE_PAUSE, .a = false});
    return left;
}

static int64_t force_late_wave(Table *table, int64_t now)
{
    const World *world = &table->copy.session->world;
    const Roster *roster = table_roster(table);
    bool is_waiting = someone_is_ready(roster) && !world_in_wave(world) &&
                      lockstep_awaited(&table->copy) == NOBODY;
    int64_t left = time_left(&table->heartbeat.ready_at, is_waiting,
                             (int64_t)READY_SECONDS * SECOND, now);
    if (left == 0)
        table_post(table, (Note){NOTE_FORCE_WAVE, .a = world->wave + 1});
    return left;
}

int heartbeat_countdown(const Table *table, int64_t now)
{
    int64_t since = table->heartbeat.ready_at;
    return since ? MAX(READY_SECONDS - (int)((now - since) / SECOND), 0) : -1;
}

/* After all have left, nobody forfeits until both have come back. */
static int64_t count_wait(Table *table, int64_t now)
{
    const Roster *roster = table_roster(table);
    int awaited = lockstep_awaited(&table->copy);
    int64_t left =
        time_left(&table->heartbeat.awaited_at,
                  awaited != NOBODY && !roster->all_have_left, SECOND, now);
    if (left == 0) {
        table->heartbeat.awaited_at = now;
        table_post(table, (Note){NOTE_WAITED, awaited,
                                 .b = roster->seats[awaited].waited + 1});
    }
    return left;
}

void heartbeat_free(Heartbeat *heartbeat)
{
    for (int seat = 0; seat < SEATS_MAX && heartbeat->has_bots; seat++)
        bot_player_free(&heartbeat->bots[seat]);
    heartbeat->has_bots = false;
}

/* An undo or a rewind spoils the bots' plans, so they are then made again.
 * If a seat's program is gone, the idle bot plays that seat. */
static void make_bots(Table *table)
{
    Heartbeat *heartbeat = &table->heartbeat;
    const Session *session = table->copy.session;
    if (heartbeat->has_bots && heartbeat->cuts == session->cuts)
        return;
    heartbeat_free(heartbeat);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        int kind =
            text_index(table_roster(table)->seats[seat].name, BOT_NAMES);
        bot_player_start(&heartbeat->bots[seat], seat,
                         kind < 0 ? BOT_IDLE : (BotKind)kind, session->seed);
    }
    heartbeat->has_bots = true;
    heartbeat->cuts = session->cuts;
}

static void play_bot(Table *table, int seat)
{
    enum { MOST_COMMANDS = 200 }; /* at once, so that keys still work */
    const Session *session = table->copy.session;
    const World *world = &session->world;
    BotPlayer *bot = &table->heartbeat.bots[seat];
    Agent *program = table->program && table->program->seat == seat &&
                             !table->program->has_forfeited
                         ? table->program
                         : NULL;
    Command command;
    for (int i = 0; i < MOST_COMMANDS && world->outcome == OPEN &&
                    !table->cannot_write &&
                    (program ? program->act(program, session, &command)
                             : bot_player_act(bot, world, &command));
         i++)
        table_post_command(table, command);
    bool is_ready = program ? agent_is_ready(program, world)
                            : bot_player_is_ready(bot, world);
    if (program && program->has_forfeited &&
        command_is_in(world->map, COMMAND_RESIGN))
        table_post_command(table, (Command){COMMAND_RESIGN, .seat = seat});
    else if (is_ready && !table_roster(table)->seats[seat].is_ready)
        table_post(table, (Note){NOTE_READY, seat, .b = world->wave + 1});
}

/* The log hears only when a silence passes a length that the rule asks about,
 * or is broken. While the game stands still, it needn't hear at all. */
static void report_silence(Table *table)
{
    int64_t seconds = safety_round_down(table->silence) / SECOND;
    if (seconds != table_own_seat(table)->silence &&
        lockstep_pace(&table->copy) > 0)
        table_post(table, (Note){NOTE_SILENCE, .a = seconds});
}

static void post_ticks(Table *table, int due)
{
    const World *world = &table->copy.session->world;
    int allowed =
        safety_ticks_allowed(world, due, roster_silence(table_roster(table)));
    if (allowed > 0)
        table_post(table, (Note){NOTE_TICK, world->tick,
                                 .b = world->tick + allowed});
    if (allowed < due)
        table_post(table, (Note){NOTE_SAFETY_PAUSE, .a = true});
}

static int64_t run_clock(Table *table, int64_t now)
{
    enum { CHECK_PROGRAM_EVERY = SECOND / 100 };
    const Roster *roster = table_roster(table);
    Heartbeat *heartbeat = &table->heartbeat;
    bool is_keeper =
        roster_keeper(roster) == table->seat && !table->is_reading;
    int due = clock_ticks_due(&heartbeat->clock, now, heartbeat->pace);
    if (is_keeper && due > 0 && lockstep_pace(&table->copy) > 0)
        post_ticks(table, due);
    for (int seat = 0; seat < roster->count && is_keeper && roster->has_begun;
         seat++) {
        if (roster->seats[seat].state == SEAT_BOT) {
            make_bots(table);
            play_bot(table, seat);
        }
    }
    if (table->copy.session->world.outcome != OPEN)
        table_end_program(table);
    bool is_thinking =
        is_keeper && table->program && table->program->is_thinking;
    heartbeat->pace =
        is_keeper && !is_thinking ? lockstep_pace(&table->copy) : 0;
    return is_thinking ? CHECK_PROGRAM_EVERY
                       : clock_rest(&heartbeat->clock, now, heartbeat->pace);
}

static void reload_if_hashes_differ(Table *table, int64_t now)
{
    enum { RELOAD_EVERY = 5 * SECOND };
    int64_t *last = &table->heartbeat.reloaded_at;
    if (table->hashes_differ && (!*last || now - *last >= RELOAD_EVERY)) {
        *last = now;
        table_reload(table);
    }
}

static bool is_seated(const Table *table)
{
    return roster_seat_of(table_roster(table), table->token) != NOBODY;
}

/* A player who was dropped by mistake just sits down again. */
static int64_t update_presence(Table *table)
{
    if (table->is_replaced || is_seated(table) != table->is_away)
        return NEVER;
    if (!table->is_away)
        return table_sit_again(table);
    table_post(table, (Note){.type = NOTE_LEAVE});
    return NEVER;
}

int64_t heartbeat_run(Table *table, int64_t now)
{
    table->now = now;
    int64_t soonest = table_catch_up(table);
    soonest = sooner(soonest, update_presence(table));
    if (is_seated(table)) {
        soonest = sooner(soonest, run_roll_call(table, now));
        reload_if_hashes_differ(table, now);
        soonest = sooner(soonest, table_send_waiting(table));
        soonest = sooner(soonest, end_long_pause(table, now));
        soonest = sooner(soonest, force_late_wave(table, now));
        soonest = sooner(soonest, count_wait(table, now));
        report_silence(table);
        soonest = sooner(soonest, run_clock(table, now));
    } else {
        table->heartbeat.pace = 0;
        /* Nobody knows just when a link died. So the player will see again
         * all that was said since their last key. */
        table->chat_shown =
            MIN(table->chat_shown, table_own_seat(table)->chat_seen);
    }
    return table->cannot_write ? SECOND : soonest;
}
