#include "match/table/listing.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* A save that this account may not look for counts as being there. */
static bool has_save(const Store *store, const char *player, const char *id)
{
    if (!player_name_is_valid(player))
        return false;
    Store theirs = store_of(store, player);
    Path path = folder_path(&theirs, STORE_SAVES, id, RECORD_ENDING);
    return access(path.text, F_OK) == 0 || errno == EACCES;
}

static bool anyone_has_save(const Store *store, const Meeting *meeting)
{
    for (int i = 0; i < meeting->roster.count; i++) {
        const Seat *seat = &meeting->roster.seats[i];
        if (seat->state >= SEAT_PRESENT &&
            has_save(store, seat->name, meeting->id))
            return true;
    }
    return false;
}

bool meeting_peek(TableLog *log, const Store *store, const char *id,
                  Meeting *meeting)
{
    if (!table_log_open(log, store, id, IGNORE_PROBLEMS))
        return false;
    *meeting = (Meeting){.head = log->head, .roster = roster_new(&log->head)};
    snprintf(meeting->id, sizeof meeting->id, "%s", id);
    for (Note note; !meeting->roster.has_begun && table_log_read(log, &note);)
        roster_read(&meeting->roster, &note);
    return true;
}

void meeting_read_the_rest(TableLog *log, Meeting *meeting)
{
    for (Note note; table_log_read(log, &note);)
        roster_read(&meeting->roster, &note);
}

static Names list_ids(const Store *store)
{
    Names ids = store_list(store, STORE_TABLES, TABLE_ENDING);
    for (int i = 0; i < ids.count; i++)
        *strrchr(ids.items[i], '.') = '\0';
    return ids;
}

void meeting_remove(const Store *store, const char *id)
{
    unlink(table_log_path(store, id).text);
}

void meeting_remove_if_unwanted(const Store *store, const char *id,
                                int64_t opened_before)
{
    TableLog log;
    Meeting meeting;
    if (!meeting_peek(&log, store, id, &meeting))
        return;
    if (!table_log_is_in_use(&log) && meeting.head.opened < opened_before &&
        !anyone_has_save(store, &meeting)) {
        meeting_read_the_rest(&log, &meeting);
        if (!anyone_has_save(store, &meeting))
            meeting_remove(store, id);
    }
    table_log_close(&log);
}

void meeting_remove_all_unwanted(const Store *store, int64_t opened_before)
{
    Names ids = list_ids(store);
    for (int i = 0; i < ids.count; i++)
        meeting_remove_if_unwanted(store, ids.items[i], opened_before);
    names_free(&ids);
}

static int waiting_and_newest_first(const void *first, const void *second)
{
    const Meeting *a = first, *b = second;
    int order = a->roster.has_begun - b->roster.has_begun;
    return order ? order
                 : (a->head.opened < b->head.opened) -
                       (a->head.opened > b->head.opened);
}

/* Whether a table is in use, and `player` has a seat there or could have. */
static bool is_open_to(const Store *store, const char *id, const char *player,
                       Meeting *meeting)
{
    TableLog log;
    if (!meeting_peek(&log, store, id, meeting))
        return false;
    const Roster *roster = &meeting->roster;
    bool is_likely =
        table_log_is_in_use(&log) &&
        (roster_has_place_for(roster, player) || has_save(store, player, id));
    if (is_likely)
        meeting_read_the_rest(&log, meeting);
    table_log_close(&log);
    return is_likely && roster_has_place_for(roster, player) &&
           (roster->has_begun || roster_keeper(roster) != NOBODY);
}

static Meetings list_for(const Store *store, const char *player)
{
    Meetings all = {0};
    Names ids = list_ids(store);
    Meeting meeting;
    for (int i = 0; i < ids.count; i++)
        if (is_open_to(store, ids.items[i], player, &meeting))
            ARRAY_PUSH(all, meeting);
    names_free(&ids);
    ARRAY_SORT(all, waiting_and_newest_first);
    return all;
}

Meetings meeting_list(const Store *store)
{
    return list_for(store, store->player);
}

static bool is_readable(const char *path, Problems *problems)
{
    return access(path, R_OK) == 0 || errno == ENOENT ||
           table_log_failed(path, "read", problems);
}

bool meeting_can_see(const Store *store, const char *id, Problems *problems)
{
    return is_readable(table_log_path(store, id).text, problems);
}

bool meeting_can_see_all(const Store *store, Problems *problems)
{
    bool can = is_readable(store_path(store, STORE_TABLES).text, problems);
    Names ids = list_ids(store);
    for (int i = 0; i < ids.count && can; i++)
        can = meeting_can_see(store, ids.items[i], problems);
    names_free(&ids);
    return can;
}

const char *meeting_host(const Meeting *meeting)
{
    return meeting->roster.seats[MAX(roster_keeper(&meeting->roster), 0)]
        .name;
}

bool meeting_find(const Store *store, const char *player, Meeting *found,
                  Problems *problems)
{
    Meetings all = list_for(store, player);
    int i = 0;
    while (i < all.count &&
           roster_seat_named(&all.items[i].roster, player) == NOBODY)
        i++;
    bool has_one = i < all.count;
    if (has_one)
        *found = all.items[i];
    ARRAY_FREE(all);
    return has_one || (meeting_can_see_all(store, problems) &&
                       problem_in(problems, NULL,
                                  "%.40s has no game open; they can open one "
                                  "with 'coop' or 'versus'",
                                  player));
}

/* A note that names nobody at a table does nothing, so every table gets one.
 */
bool meeting_rename_player(const Store *store, const char *name,
                           Problems *problems)
{
    Note note = {.type = NOTE_RENAME};
    snprintf(note.text, sizeof note.text, "%s %s", store->player, name);
    Names ids = list_ids(store);
    bool renamed = true;
    for (int i = 0; i < ids.count && renamed; i++) {
        Path path = table_log_path(store, ids.items[i]);
        TableLog log = {.out =
                            open(path.text, O_WRONLY | O_APPEND | O_CLOEXEC)};
        renamed = (log.out >= 0 && table_log_write(&log, &note)) ||
                  errno == ENOENT ||
                  file_failed(problems, path.text, "write");
        table_log_close(&log);
    }
    names_free(&ids);
    return renamed;
}
