#include "match/table/table.h"

#include "session/language.h"
#include "session/state.h"
#include "store/saves.h"

#include <errno.h>

static void tell(Table *table, TableNewsType type, const char *text)
{
    TableNews news = {.type = type, .seat = table->seat};
    snprintf(news.text, sizeof news.text, "%s", text);
    ARRAY_PUSH(table->copy.news, news);
}

static int64_t hash_of(const Lockstep *copy)
{
    return (int64_t)(state_hash(&copy->session->world) >> 1);
}

/* All hash their copies at the same place in the log: a roll call. */
static void compare_hashes(Table *table, const Note *note)
{
    if (note->type == NOTE_CALL) {
        table->hashed_call = table->copy.roster.call;
        table->hash = hash_of(&table->copy);
    } else if (note->type == NOTE_HERE && note->a == table->hashed_call) {
        table->is_in_doubt |= note->b != table->hash;
    }
}

/* Returns whether the last of this process's own notes was a command that
 * was accepted. */
static bool read_notes(Table *table)
{
    bool accepted = false;
    for (Note note; table_log_read(&table->log, &note);) {
        bool done = lockstep_apply(&table->copy, &note);
        accepted = note.from == table->token ? done : accepted;
        compare_hashes(table, &note);
        table->changes += note.type != NOTE_CALL && note.type != NOTE_HERE;
    }
    const Seat *own = table_own_seat(table);
    if (!table->is_displaced && own->token != table->token &&
        own->sitter >= SEAT_PRESENT) {
        table->is_displaced = true;
        tell(table, TABLE_DISPLACED, "");
    }
    return accepted;
}

void table_catch_up(Table *table)
{
    read_notes(table);
}

bool table_post(Table *table, Note note)
{
    note.from = table->token;
    bool is_written = table_log_write(&table->log, &note);
    if (!is_written && !table->is_stuck)
        tell(table, TABLE_STUCK, strerror(errno));
    table->is_stuck = !is_written;
    return read_notes(table) && is_written;
}

bool table_post_command(Table *table, Command command)
{
    Note note = {NOTE_DO, .a = command.seat};
    Writer writer;
    command_write(table->copy.session->map, command, writer_open(&writer));
    char *text = writer_close(&writer);
    snprintf(note.text, sizeof note.text, "%s", text);
    free(text);
    return table_post(table, note);
}

void table_post_text(Table *table, NoteType type, const char *text)
{
    Note note = {.type = type};
    snprintf(note.text, sizeof note.text, "%s", text);
    table_post(table, note);
}

void table_dismiss_guest(Table *table)
{
    if (table->guest)
        table->guest->leave(table->guest, table->copy.session);
    table->guest = NULL;
}

/* Nothing says which of two copies is wrong, so each does this, and the log
 * decides. It is read only as far as this copy had got. */
void table_reload(Table *table)
{
    Problems ignored = {0};
    off_t end = ftello(table->log.in);
    Lockstep fresh = {table_log_restart(&table->log, &ignored),
                      .roster = roster_new(&table->log.head)};
    problems_clear(&ignored);
    for (Note note; fresh.session && ftello(table->log.in) < end &&
                    table_log_read(&table->log, &note);) {
        lockstep_apply(&fresh, &note);
        fresh.news.count = 0;
    }
    ARRAY_FREE(fresh.news);
    fseeko(table->log.in, end, SEEK_SET);
    table->is_in_doubt = false;
    table->hashed_call = -1;
    if (!fresh.session || hash_of(&fresh) == hash_of(&table->copy)) {
        session_free(fresh.session);
        return;
    }
    session_adopt(table->copy.session, fresh.session);
    table->copy.roster = fresh.roster;
    table->changes++;
    tell(table, TABLE_RELOADED, "");
}

bool table_take(Table *table, TableNews *news)
{
    while (table->copy.news.count > 0) {
        *news = table->copy.news.items[0];
        ARRAY_REMOVE(table->copy.news, 0);
        bool is_talk =
            news->type == TABLE_SAID || news->type == TABLE_POINTED;
        if (!is_talk || !has_bit(table->muted, news->seat))
            return true;
    }
    return false;
}

static bool refuse(const Table *table, Command command, Refusal why)
{
    const Session *session = table->copy.session;
    if (session->listener.refused)
        session->listener.refused(session->listener.context, &session->world,
                                  command, why);
    return false;
}

bool table_do(Table *table, Command command)
{
    const World *world = &table->copy.session->world;
    command.seat = table->seat;
    bool is_timing = command.type == COMMAND_AUTO ||
                     command.type == COMMAND_WAIT ||
                     command.type == COMMAND_RUN;
    if (is_timing || !command_is_in(world->map, command.type))
        return refuse(table, command, REFUSED_GAME);
    if (command.type == COMMAND_REWIND) {
        table_ask_rewind(table, command.value);
        return false;
    }
    if (command.type != COMMAND_WAVE)
        return table_post_command(table, command);
    bool is_ready = !table_own_seat(table)->is_ready;
    Refusal why = is_ready ? command_check(world, command) : ACCEPTED;
    if (why != ACCEPTED)
        return refuse(table, command, why);
    table_post(table, (Note){NOTE_READY, table->seat,
                             .b = is_ready ? world->wave + 1 : 0});
    return true;
}

void table_ask_rewind(Table *table, int wave)
{
    if (wave != table_own_seat(table)->rewind)
        table_post(table, (Note){NOTE_REWIND, .a = wave});
}

void table_ask_pace(Table *table, int pace)
{
    if (MAX(pace, PACE_NORMAL) != table_own_seat(table)->pace)
        table_post(table, (Note){NOTE_PACE, .a = pace});
}

void table_move_cursor(Table *table, Tile tile)
{
    const Seat *own = table_own_seat(table);
    if (own->sitter == SEAT_PRESENT &&
        !(own->has_cursor && tile_equal(own->cursor, tile)))
        table_post(table, (Note){NOTE_CURSOR, tile.x, .b = tile.y});
}

/* Four at once, and then one in two seconds. */
static Talk talk(Table *table, Note note, int64_t now)
{
    enum { COST = 2 * SECOND, CREDIT = 3 * COST };
    if (table->talk_due > now + CREDIT)
        return TALK_TOO_FAST;
    table->talk_due = MAX(table->talk_due, now) + COST;
    table_post(table, note);
    return TALK_SENT;
}

Talk table_say(Table *table, const char *text, int64_t now)
{
    if (table->store->policy && !table->store->policy->chat)
        return TALK_OFF;
    Note note = {.type = NOTE_SAY};
    int length = 0;
    for (wchar_t each; (each = text_next(&text));) {
        int more =
            snprintf(note.text + length, sizeof note.text - (size_t)length,
                     "%lc", (wint_t)(text_is_shown(each) ? each : '?'));
        if (length + more >= NOTE_TEXT_SIZE ||
            text_width(note.text) > TALK_WIDTH)
            break;
        length += more;
    }
    note.text[length] = '\0';
    return talk(table, note, now);
}

Talk table_point(Table *table, Tile tile, int64_t now)
{
    return talk(table, (Note){NOTE_POINT, tile.x, .b = tile.y}, now);
}

Seating table_seating(const Table *table)
{
    _Static_assert(SEAT_NAME_SIZE == PLAYER_LENGTH + 1, "names must fit");
    Seating seating = {.own = table->seat};
    for (int seat = 0; seat < SEATS_MAX; seat++)
        memcpy(seating.names[seat], table_roster(table)->seats[seat].name,
               SEAT_NAME_SIZE);
    return seating;
}
