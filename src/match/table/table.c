#include "match/table/table.h"

#include "session/state.h"

#include <errno.h>

void table_add_news(Table *table, TableNewsType type, int value)
{
    ARRAY_PUSH(table->copy.news,
               (TableNews){type, table->seat, .value = value});
}

static int64_t hash_of(const Lockstep *copy)
{
    return (int64_t)(state_hash(&copy->session->world) >> 1);
}

/* Each process hashes its copy at the same place in the log: a roll call. */
static void compare_hashes(Table *table, const Note *note)
{
    if (note->type == NOTE_CALL) {
        table->hashed_call = table->copy.roster.call;
        table->hash = hash_of(&table->copy);
    } else if (note->type == NOTE_HERE && note->a == table->hashed_call) {
        table->hashes_differ |= note->b != table->hash;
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
    if (!table->is_replaced && own->token != table->token &&
        own->state >= SEAT_PRESENT) {
        table->is_replaced = true;
        table_add_news(table, TABLE_REPLACED, 0);
    }
    return accepted;
}

int64_t table_catch_up(Table *table)
{
    read_notes(table);
    if (!table->log.needs_polling)
        return NEVER;
    table_log_keep_in_use(&table->log);
    return SECOND / (lockstep_pace(&table->copy) > 0 ? TICKS_PER_SECOND : 10);
}

bool table_post(Table *table, Note note)
{
    note.from = table->token;
    bool is_written = table_log_write(&table->log, &note);
    if (!is_written && !table->cannot_write)
        table_add_news(table, TABLE_WRITE_FAILED, errno);
    table->cannot_write = !is_written;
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

void table_end_program(Table *table)
{
    if (table->program)
        table->program->leave(table->program, table->copy.session);
    table->program = NULL;
}

/* Nobody knows which of two copies is wrong, so each process does this, and
 * the log decides. It reads only as far as this copy had read. */
void table_reload(Table *table)
{
    off_t end = ftello(table->log.in);
    Lockstep fresh = lockstep_load(&table->log, end, IGNORE_PROBLEMS);
    lockstep_free(&fresh);
    fseeko(table->log.in, end, SEEK_SET);
    table->hashes_differ = false;
    table->hashed_call = -1;
    if (!fresh.session || hash_of(&fresh) == hash_of(&table->copy)) {
        session_free(fresh.session);
        return;
    }
    session_replace_with(table->copy.session, fresh.session);
    table->copy.roster = fresh.roster;
    table->changes++;
    table_add_news(table, TABLE_RELOADED, 0);
}

bool table_next_news(Table *table, TableNews *news)
{
    while (table->copy.news.count > 0) {
        *news = table->copy.news.items[0];
        ARRAY_REMOVE(table->copy.news, 0);
        if (news->type != TABLE_POINTED || !has_bit(table->muted, news->seat))
            return true;
    }
    return false;
}

const ChatLine *table_next_chat(Table *table)
{
    while (table->chat_shown < table->copy.chat.count) {
        const ChatLine *line = &table->copy.chat.items[table->chat_shown++];
        if (!has_bit(table->muted, line->seat))
            return line;
    }
    return NULL;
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
