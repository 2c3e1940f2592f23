#include "match/table/duties.h"

/* Together they come to under two seconds. */
enum { CALL_EVERY = SECOND / 2, ANSWER_WITHIN = 5 * SECOND / 4 };

/* How long until `delay` after something became true: 0 if that is past, and
 * NEVER if it is not true. */
static int64_t time_left(int64_t *since, bool is_true, int64_t delay,
                         int64_t now)
{
    *since = !is_true ? 0 : *since ? *since : now;
    return is_true ? MAX(*since + delay - now, 0) : NEVER;
}

static bool someone_is_ready(const Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].sitter == SEAT_PRESENT &&
            roster->seats[i].is_ready)
            return true;
    return false;
}

/* Unless someone is waiting for another, nobody is woken to be counted. */
static bool needs_all(const Lockstep *copy)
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
        if (roster->seats[i].sitter == SEAT_PRESENT &&
            roster->seats[i].answered < roster->call)
            return i;
    return NOBODY;
}

/* A later seat waits a little longer to call, so that as a rule only the
 * keeper does. */
static int64_t call_the_roll(Table *table, int64_t now)
{
    const Roster *roster = table_roster(table);
    Duties *duties = &table->duties;
    if (duties->call != roster->call) {
        duties->call = roster->call;
        duties->called_at = now;
    }
    if (table_own_seat(table)->answered < roster->call) {
        table_post(table, (Note){NOTE_HERE, roster->call, .b = table->hash});
        return 0;
    }
    int silent = find_silent(roster);
    if (silent == NOBODY && !needs_all(&table->copy))
        return NEVER;
    int64_t due =
        duties->called_at +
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
    int64_t left = time_left(&table->duties.paused_at,
                             pauser != NOBODY && pauser != table->seat,
                             (int64_t)PAUSE_SECONDS * SECOND, now);
    if (left == 0)
        table_post(table, (Note){NOTE_PAUSE, .a = false});
    return left;
}

static int64_t end_long_calm(Table *table, int64_t now)
{
    const World *world = &table->copy.session->world;
    const Roster *roster = table_roster(table);
    bool is_waiting = someone_is_ready(roster) && !world_in_wave(world) &&
                      lockstep_awaited(&table->copy) == NOBODY;
    int64_t left = time_left(&table->duties.ready_at, is_waiting,
                             (int64_t)READY_SECONDS * SECOND, now);
    if (left == 0)
        table_post(table, (Note){NOTE_HURRY, .a = world->wave + 1});
    return left;
}

int duties_countdown(const Table *table, int64_t now)
{
    int64_t since = table->duties.ready_at;
    return since ? MAX(READY_SECONDS - (int)((now - since) / SECOND), 0) : -1;
}

/* After all have left, nobody forfeits until both have come back. */
static int64_t count_wait(Table *table, int64_t now)
{
    const Roster *roster = table_roster(table);
    int awaited = lockstep_awaited(&table->copy);
    int64_t left =
        time_left(&table->duties.awaited_at,
                  awaited != NOBODY && !roster->is_adjourned, SECOND, now);
    if (left == 0) {
        table->duties.awaited_at = now;
        table_post(table, (Note){NOTE_WAITED, awaited,
                                 .b = roster->seats[awaited].waited + 1});
    }
    return left;
}

void duties_free(Duties *duties)
{
    for (int seat = 0; seat < SEATS_MAX && duties->has_bots; seat++)
        player_free(&duties->bots[seat]);
    duties->has_bots = false;
}

/* Their plans go with any of the game that is taken back. The seat of a
 * program that is gone gets the idle bot. */
static void seat_bots(Table *table)
{
    Duties *duties = &table->duties;
    const Session *session = table->copy.session;
    if (duties->has_bots && duties->cuts == session->cuts)
        return;
    duties_free(duties);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        int kind =
            text_index(table_roster(table)->seats[seat].name, BOT_NAMES);
        player_seat(&duties->bots[seat], seat,
                    kind < 0 ? BOT_IDLE : (BotKind)kind, session->seed);
    }
    duties->has_bots = true;
    duties->cuts = session->cuts;
}

static void play_bot(Table *table, int seat)
{
    enum { COMMANDS_MOST = 200 }; /* at one go, so that the player is heard */
    const Session *session = table->copy.session;
    const World *world = &session->world;
    Player *bot = &table->duties.bots[seat];
    Agent *guest = table->guest && table->guest->seat == seat &&
                           !table->guest->has_forfeited
                       ? table->guest
                       : NULL;
    Command command;
    for (int i = 0;
         i < COMMANDS_MOST && world->outcome == OPEN && !table->is_stuck &&
         (guest ? guest->act(guest, session, &command)
                : player_act(bot, world, &command));
         i++)
        table_post_command(table, command);
    bool is_ready =
        guest ? agent_is_ready(guest, world) : player_is_ready(bot, world);
    if (guest && guest->has_forfeited && map_is_versus(world->map))
        table_post_command(table, (Command){COMMAND_RESIGN, .seat = seat});
    else if (is_ready && !table_roster(table)->seats[seat].is_ready)
        table_post(table, (Note){NOTE_READY, seat, .b = world->wave + 1});
}

static int64_t keep_clock(Table *table, int64_t now)
{
    enum { GLANCE = SECOND / 100 };
    const Roster *roster = table_roster(table);
    Duties *duties = &table->duties;
    bool keeps = roster_keeper(roster) == table->seat && !table->is_held;
    int due = clock_ticks_due(&duties->clock, now, duties->pace);
    int64_t tick = table->copy.session->world.tick;
    if (keeps && due > 0 && lockstep_pace(&table->copy) > 0)
        table_post(table, (Note){NOTE_TICK, tick, .b = tick + due});
    for (int seat = 0; seat < roster->count && keeps && roster->has_begun;
         seat++) {
        if (roster->seats[seat].sitter == SEAT_BOT) {
            seat_bots(table);
            play_bot(table, seat);
        }
    }
    if (table->copy.session->world.outcome != OPEN)
        table_dismiss_guest(table);
    bool ponders = keeps && table->guest && table->guest->ponders;
    duties->pace = keeps && !ponders ? lockstep_pace(&table->copy) : 0;
    return ponders ? GLANCE : clock_rest(&duties->clock, now, duties->pace);
}

static void settle_doubt(Table *table, int64_t now)
{
    enum { RELOAD_EVERY = 5 * SECOND };
    int64_t *last = &table->duties.reloaded_at;
    if (table->is_in_doubt && (!*last || now - *last >= RELOAD_EVERY)) {
        *last = now;
        table_reload(table);
    }
}

/* Whoever has been dropped by mistake just sits down again. */
static bool come_or_go(Table *table)
{
    bool is_present =
        roster_seat_of(table_roster(table), table->token) != NOBODY;
    if (table->is_displaced)
        return false;
    if (is_present && table->is_away)
        table_post(table, (Note){.type = NOTE_LEAVE});
    else if (!is_present && !table->is_away)
        table_post_text(table, NOTE_SIT, table->store->player);
    return roster_seat_of(table_roster(table), table->token) != NOBODY;
}

int64_t duties_do(Table *table, int64_t now)
{
    int64_t soonest = NEVER;
    table_catch_up(table);
    if (come_or_go(table)) {
        soonest = call_the_roll(table, now);
        settle_doubt(table, now);
        soonest = sooner(soonest, end_long_pause(table, now));
        soonest = sooner(soonest, end_long_calm(table, now));
        soonest = sooner(soonest, count_wait(table, now));
        soonest = sooner(soonest, keep_clock(table, now));
    } else {
        table->duties.pace = 0;
    }
    return table->is_stuck ? SECOND : soonest;
}
