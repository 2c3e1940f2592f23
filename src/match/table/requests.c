#include "match/table/requests.h"

#include "store/saves.h"

/* A rate limit charges some time for each request, and lets a player run up
 * a debt of a few seconds. So it allows 100 commands at once and then 20 a
 * second, and 4 lines of chat at once and then one every two seconds. */
enum {
    COMMAND_COST = SECOND / 20,
    COMMAND_DEBT = 100 * COMMAND_COST,
    HEAVY_COST = 10 * COMMAND_COST, /* every copy does much work for these */
    CHAT_COST = 2 * SECOND,
    CHAT_DEBT = 4 * CHAT_COST,
    CURSOR_EVERY = SECOND / 10,
};

/* Charges the cost and returns 0, or returns how long the player must wait
 * before they can pay it. */
static int64_t charge(int64_t *clear_at, int cost, int debt, int64_t now)
{
    int64_t after = MAX(*clear_at, now) + cost;
    if (after - now > debt)
        return after - now - debt;
    *clear_at = after;
    return 0;
}

static int64_t charge_command(Table *table, int cost)
{
    return charge(&table->requests.commands_clear_at, cost, COMMAND_DEBT,
                  table->now);
}

static int64_t charge_chat(Table *table)
{
    return charge(&table->requests.chat_clear_at, CHAT_COST, CHAT_DEBT,
                  table->now);
}

/* The seats share a quarter of the largest record equally. */
static int most_commands(const Table *table)
{
    enum { BYTES_EACH = 32 };
    const Policy *policy = table->store->policy;
    int kibibytes = policy ? policy->game_size : RECORD_MEBIBYTES * 1024;
    return kibibytes * (1024 / 4 / BYTES_EACH) / table_roster(table)->count;
}

/* The log also holds what was refused or undone, and all other requests. */
static int most_requests(const Table *table)
{
    return 16 * most_commands(table);
}

static bool report(Table *table, TableNewsType why)
{
    table_add_news(table, why, 0);
    return false;
}

static bool has_requests_left(Table *table)
{
    return table_own_seat(table)->requests < most_requests(table) ||
           report(table, TABLE_TOO_MANY);
}

static bool may_request(Table *table, int cost)
{
    return has_requests_left(table) && (charge_command(table, cost) == 0 ||
                                        report(table, TABLE_TOO_FAST));
}

static bool request(Table *table, Note note)
{
    if (!may_request(table, COMMAND_COST))
        return false;
    table_post(table, note);
    return true;
}

/* A player can always resign, and an undo makes the record smaller. */
static bool may_command(Table *table, CommandType type)
{
    if (type == COMMAND_RESIGN && table->copy.session->world.outcome == OPEN)
        return true;
    if (type == COMMAND_UNDO)
        return may_request(table, HEAVY_COST);
    int given = 0;
    EACH (const Entry, entry, table->copy.session->log)
        given += entry->command.seat == table->seat;
    return given < most_commands(table) ? may_request(table, COMMAND_COST)
                                        : report(table, TABLE_TOO_MANY);
}

static bool refuse(const Table *table, Command command, Refusal why)
{
    const Session *session = table->copy.session;
    if (session->listener.refused)
        session->listener.refused(session->listener.context, &session->world,
                                  command, why);
    return false;
}

static bool toggle_ready(Table *table, Command wave)
{
    const World *world = &table->copy.session->world;
    bool is_ready = !table_own_seat(table)->is_ready;
    Refusal why = is_ready ? command_check(world, wave) : ACCEPTED;
    if (why != ACCEPTED)
        return refuse(table, wave, why);
    return request(table, (Note){NOTE_READY, table->seat,
                                 .b = is_ready ? world->wave + 1 : 0});
}

bool table_do(Table *table, Command command)
{
    command.seat = table->seat;
    bool is_timing = command.type == COMMAND_AUTO ||
                     command.type == COMMAND_WAIT ||
                     command.type == COMMAND_RUN;
    if (is_timing || !command_is_in(table->copy.session->map, command.type))
        return refuse(table, command, REFUSED_GAME);
    if (command.type == COMMAND_REWIND) {
        if (command.value != table_own_seat(table)->rewind)
            request(table, (Note){NOTE_REWIND, .a = command.value});
        return false;
    }
    if (command.type == COMMAND_WAVE)
        return toggle_ready(table, command);
    return may_command(table, command.type) &&
           table_post_command(table, command);
}

void table_ask_pause(Table *table, bool is_paused)
{
    request(table, (Note){NOTE_PAUSE, .a = is_paused});
}

void table_end_safety_pause(Table *table)
{
    if (!table_roster(table)->is_safety_paused)
        return;
    table->silence = 0;
    table_post(table, (Note){.type = NOTE_SILENCE});
    table_post(table, (Note){.type = NOTE_SAFETY_PAUSE});
}

void table_ask_pace(Table *table, int pace)
{
    if (MAX(pace, PACE_NORMAL) != table_own_seat(table)->pace)
        request(table, (Note){NOTE_PACE, .a = pace});
}

int64_t table_sit_again(Table *table)
{
    int64_t wait = charge_command(table, HEAVY_COST);
    if (wait > 0)
        return wait;
    table_post_text(table, NOTE_SIT, table->store->player);
    return NEVER;
}

/* The cursor stops at half of the total, so that it never costs a command. */
static int64_t send_cursor(Table *table)
{
    Requests *requests = &table->requests;
    const Seat *own = table_own_seat(table);
    if (!requests->has_unsent_cursor || own->state != SEAT_PRESENT ||
        own->requests >= most_requests(table) / 2)
        return NEVER;
    int64_t wait = requests->cursor_sent_at + CURSOR_EVERY - table->now;
    if (wait > 0)
        return wait;
    requests->has_unsent_cursor = false;
    requests->cursor_sent_at = table->now;
    table_post(table, (Note){NOTE_CURSOR, requests->cursor.x,
                             .b = requests->cursor.y});
    return NEVER;
}

void table_move_cursor(Table *table, Tile tile)
{
    const Seat *own = table_own_seat(table);
    table->requests.cursor = tile;
    table->requests.has_unsent_cursor =
        !(own->has_cursor && tile_equal(own->cursor, tile));
}

static int64_t send_chat(Table *table)
{
    Names *unsent = &table->requests.unsent_chat;
    while (unsent->count > 0) {
        int64_t wait = charge_chat(table);
        if (wait > 0)
            return wait;
        table_post_text(table, NOTE_SAY, unsent->items[0]);
        free(unsent->items[0]);
        ARRAY_REMOVE(*unsent, 0);
    }
    return NEVER;
}

int64_t table_send_waiting(Table *table)
{
    return sooner(send_cursor(table), send_chat(table));
}

/* Takes one line from the start of `*text`, and ends it at a space if it can.
 * A character that a terminal would act on becomes a question mark. */
static char *take_line(const char **text)
{
    char line[NOTE_TEXT_SIZE] = "";
    int length = 0, last_space = 0;
    const char *rest = *text, *after_space = *text;
    for (wchar_t each; (each = text_next(&rest)); *text = rest) {
        if (each == ' ') {
            last_space = length;
            after_space = rest;
        }
        int more =
            snprintf(line + length, sizeof line - (size_t)length, "%lc",
                     (wint_t)(text_is_shown(each) ? each : '?'));
        if (length + more >= NOTE_TEXT_SIZE ||
            text_width(line) > CHAT_WIDTH) {
            if (last_space > 0) {
                *text = after_space;
                length = last_space;
            }
            break;
        }
        length += more;
    }
    return must_have(strndup(line, (size_t)length));
}

void table_say(Table *table, const char *text)
{
    enum { MOST_UNSENT = 8 };
    Names *unsent = &table->requests.unsent_chat;
    if (table->store->policy && !table->store->policy->chat)
        report(table, TABLE_CHAT_OFF);
    else if (unsent->count >= MOST_UNSENT)
        report(table, TABLE_TOO_FAST);
    else if (has_requests_left(table))
        while (*(text += strspn(text, " ")))
            ARRAY_PUSH(*unsent, take_line(&text));
}

void table_point(Table *table, Tile tile)
{
    if (charge_chat(table) > 0)
        report(table, TABLE_TOO_FAST);
    else
        request(table, (Note){NOTE_POINT, tile.x, .b = tile.y});
}
