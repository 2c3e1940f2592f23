#include "match/table/meeting.h"

#include "base/file.h"
#include "base/phrase.h"
#include "match/table/duties.h"
#include "store/saves.h"

#include <inttypes.h>
#include <unistd.h>

static int64_t microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static Token new_token(void)
{
    Random mixer = {(uint64_t)microseconds_now() ^ (uint64_t)getpid() << 40};
    return 1 + (Token)(random_next(&mixer) >> 24);
}

static bool may_sit(const TableHead *head, const Roster *roster,
                    const char *player)
{
    return roster_seat_named(roster, player) != NOBODY ||
           (roster_count(roster, SEAT_FREE) > 0 &&
            (!*head->friends || names_listed(player, head->friends, ", ")));
}

/* Gives the number of processes that are at it, or -1 if it can't be read. */
static int look_at(const Store *store, const char *id, Meeting *meeting)
{
    Problems ignored = {0};
    TableLog log;
    bool opened = table_log_open(&log, store, id, &ignored);
    problems_clear(&ignored);
    if (!opened)
        return -1;
    *meeting = (Meeting){.head = log.head, .roster = roster_new(&log.head)};
    snprintf(meeting->id, sizeof meeting->id, "%s", id);
    for (Note note;
         !meeting->roster.has_begun && table_log_read(&log, &note);)
        roster_read(&meeting->roster, &note);
    int listeners = table_log_listeners(&log);
    table_log_close(&log);
    return listeners;
}

static Names list_ids(const Store *store)
{
    char *folder = store_path(store, PLACE_TABLES);
    Names ids = file_list(folder, TABLE_ENDING);
    for (int i = 0; i < ids.count; i++)
        *strrchr(ids.items[i], '.') = '\0';
    free(folder);
    return ids;
}

static bool is_in_a_save(const Store *store, const Meeting *meeting)
{
    bool is = false;
    for (const Seat *seat = meeting->roster.seats;
         seat < meeting->roster.seats + SEATS_MAX; seat++) {
        if (seat->sitter < SEAT_PRESENT || !player_name_is_valid(seat->name))
            continue;
        Store theirs = store_of(store, seat->name);
        char *path =
            folder_path(&theirs, PLACE_SAVES, meeting->id, RECORD_ENDING);
        is |= access(path, F_OK) == 0;
        free(path);
    }
    return is;
}

static void remove_table(const Store *store, const char *id)
{
    char *path = table_log_path(store, id);
    unlink(path);
    free(path);
}

/* A table lasts for as long as someone is at it or has a save of it. */
static void remove_if_unwanted(const Store *store, const char *id,
                               int64_t opened_before)
{
    Meeting meeting;
    if (look_at(store, id, &meeting) == 0 &&
        meeting.head.opened < opened_before && !is_in_a_save(store, &meeting))
        remove_table(store, id);
}

/* One that is new may be about to be sat at. */
static void sweep(const Store *store)
{
    Names ids = list_ids(store);
    for (int i = 0; i < ids.count; i++)
        remove_if_unwanted(store, ids.items[i],
                           microseconds_now() - (int64_t)60 * SECOND);
    names_free(&ids);
}

static int most_wanted_first(const void *first, const void *second)
{
    const Meeting *a = first, *b = second;
    int order = a->roster.has_begun - b->roster.has_begun;
    return order ? order
                 : (a->head.opened < b->head.opened) -
                       (a->head.opened > b->head.opened);
}

static Meetings list_all(const Store *store)
{
    Meetings all = {0};
    Names ids = list_ids(store);
    Meeting meeting;
    for (int i = 0; i < ids.count; i++)
        if (look_at(store, ids.items[i], &meeting) > 0)
            ARRAY_PUSH(all, meeting);
    names_free(&ids);
    if (all.count > 1)
        qsort(all.items, (size_t)all.count, sizeof(Meeting),
              most_wanted_first);
    return all;
}

Meetings meeting_list(const Store *store)
{
    Meetings all = list_all(store);
    int kept = 0;
    EACH (const Meeting, meeting, all)
        if (may_sit(&meeting->head, &meeting->roster, store->player))
            all.items[kept++] = *meeting;
    all.count = kept;
    return all;
}

const char *meeting_host(const Meeting *meeting)
{
    return meeting->roster.seats[MAX(roster_keeper(&meeting->roster), 0)]
        .name;
}

static bool has_namesake(const Roster *roster, const char *player)
{
    int seat = roster_seat_named(roster, player);
    return !roster->has_begun && seat != NOBODY &&
           roster->seats[seat].sitter == SEAT_PRESENT;
}

bool meeting_has_namesake(const Meeting *meeting, const Store *store)
{
    return has_namesake(&meeting->roster, store->player);
}

bool meeting_find(const Store *store, const char *player, Meeting *found,
                  Problems *problems)
{
    Meetings all = list_all(store);
    int i = 0;
    while (i < all.count &&
           roster_seat_named(&all.items[i].roster, player) == NOBODY)
        i++;
    bool has_one = i < all.count;
    if (has_one)
        *found = all.items[i];
    ARRAY_FREE(all);
    return has_one || problem_in(problems, NULL,
                                 "%.40s has no game open; they can open one "
                                 "with 'coop' or 'versus'",
                                 player);
}

static bool read_so_far(Table *table, Problems *problems)
{
    const char *release = table->log.head.release;
    if (strcmp(release, table_release()) != 0)
        return problem_in(
            problems, NULL,
            "that game is in glacis %.20s, and this is %s; all its players "
            "need the same, so have them quit and resume it",
            release, table_release());
    table->copy = (Lockstep){table_log_restart(&table->log, problems),
                             .roster = roster_new(&table->log.head)};
    for (Note note;
         table->copy.session && table_log_read(&table->log, &note);) {
        lockstep_apply(&table->copy, &note);
        table->copy.news.count = 0;
    }
    return table->copy.session &&
           (map_seats(table->copy.session->map) == table->copy.roster.count ||
            problem_in(problems, NULL, "that game's file is damaged"));
}

/* Those who were killed together have left, though the log doesn't say so. */
static bool take_seat(Table *table, Problems *problems)
{
    const Roster *roster = table_roster(table);
    const char *player = table->store->player;
    table->is_displaced = true; /* it has no seat to lose yet */
    for (int i = 0;
         i < roster->count && table_log_listeners(&table->log) == 0; i++)
        if (roster->seats[i].sitter == SEAT_PRESENT)
            table_post(table, (Note){NOTE_DROP, roster->seats[i].token,
                                     .b = INT64_MAX});
    if (has_namesake(roster, player))
        return problem_in(problems, NULL,
                          "%s is waiting in that game already; give --player "
                          "with another name",
                          player);
    table_log_listen(&table->log);
    if (may_sit(&table->log.head, roster, player))
        table_post_text(table, NOTE_SIT, player);
    table->seat = roster_seat_of(roster, table->token);
    table->is_displaced = false;
    table->copy.news.count = 0;
    return table->seat != NOBODY ||
           problem_in(problems, NULL, "%s",
                      table->is_stuck ? "that game's file can't be written"
                      : roster_count(roster, SEAT_FREE)
                          ? "that game is only for its opener's friends"
                          : "that game is full");
}

static void free_table(Table *table)
{
    table_log_close(&table->log);
    duties_free(&table->duties);
    ARRAY_FREE(table->copy.news);
    free(table);
}

Table *meeting_join(Store *store, const char *id, Problems *problems)
{
    Table *table = allocate(sizeof *table);
    *table = (Table){store, .token = new_token(), .hashed_call = -1};
    snprintf(table->id, sizeof table->id, "%s", id);
    if (table_log_open(&table->log, store, id, problems) &&
        read_so_far(table, problems) && take_seat(table, problems))
        return table;
    session_free(table->copy.session);
    free_table(table);
    return NULL;
}

static Table *open_as(Store *store, const char *id, Session *session,
                      TableHead head, Problems *problems)
{
    head.game = summary_of(session);
    head.is_versus = map_is_versus(session->map);
    head.opened = microseconds_now();
    snprintf(head.release, sizeof head.release, "%s", table_release());
    bool made = table_log_create(store, id, &head, session, problems);
    session_free(session);
    return made ? meeting_join(store, id, problems) : NULL;
}

Table *meeting_open(Store *store, Session *session, const char *friends,
                    Problems *problems)
{
    Save unique;
    save_begin(&unique, store, session);
    TableHead head = {0};
    if (*friends)
        snprintf(head.friends, sizeof head.friends, "%s,%s", store->player,
                 friends);
    sweep(store);
    return open_as(store, unique.id, session, head, problems);
}

Table *meeting_resume(Store *store, const char *id, Session *session,
                      Problems *problems)
{
    Meeting old;
    TableHead head = {0};
    int listeners = look_at(store, id, &old);
    head.is_resumed = listeners >= 0 && old.roster.has_begun;
    if (head.is_resumed)
        roster_write_sitters(&old.roster, head.sitters);
    if (listeners < 0 ||
        (listeners == 0 && strcmp(old.head.release, table_release()) != 0))
        remove_table(store, id);
    return open_as(store, id, session, head, problems);
}

Table *meeting_rematch(Table *table, Session *session, Problems *problems)
{
    char id[ID_SIZE];
    snprintf(id, sizeof id, "%.*s-%012" PRIx64,
             (int)MIN(strcspn(table->id, "-"), 24), table->id,
             hash_bytes(table->id, strlen(table->id)) >> 16);
    TableHead head = {0};
    roster_write_sitters(table_roster(table), head.sitters);
    table_post(table, (Note){.type = NOTE_REMATCH});
    return open_as(table->store, id, session, head, problems);
}

void meeting_leave(Table *table)
{
    table_post(table, (Note){.type = NOTE_LEAVE});
    table_dismiss_guest(table);
    table_log_close(&table->log);
    remove_if_unwanted(table->store, table->id, INT64_MAX);
    free_table(table);
}
