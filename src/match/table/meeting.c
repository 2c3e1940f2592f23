#include "match/table/meeting.h"

#include "match/table/heartbeat.h"
#include "store/saves.h"

#include <inttypes.h>
#include <unistd.h>

static Token new_token(void)
{
    int64_t now = clock_read(CLOCK_REALTIME);
    Random mixer = {(uint64_t)now ^ (uint64_t)getpid() << 40};
    return 1 + (Token)(random_next(&mixer) >> 24);
}

static bool load_copy(Table *table, Problems *problems)
{
    if (!table_head_is_current(&table->log.head))
        return problem_in(problems, NULL,
                          "that game is open in another release of glacis "
                          "(%.20s); ask its players to quit and resume it",
                          table->log.head.release);
    table->copy = lockstep_load(&table->log, INT64_MAX, problems);
    return table->copy.session;
}

/* Players whose processes were killed could not write that they left. */
static void drop_everyone(Table *table)
{
    const Roster *roster = table_roster(table);
    for (int i = 0; i < roster->count; i++)
        if (roster->seats[i].state == SEAT_PRESENT)
            table_post(table, (Note){NOTE_DROP, roster->seats[i].token,
                                     .b = INT64_MAX});
}

static bool is_running_duel(const Lockstep *copy)
{
    const World *world = &copy->session->world;
    return copy->roster.has_begun && lockstep_is_duel(copy) &&
           world->wave > 0 && world->outcome == OPEN;
}

static bool take_seat(Table *table, Problems *problems)
{
    const Roster *roster = table_roster(table);
    const char *player = table->store->player;
    table->is_replaced = true; /* it has no seat to lose yet */
    if (!table_log_is_in_use(&table->log))
        drop_everyone(table);
    if (roster_has_name_clash(roster, player))
        return problem_in(problems, NULL,
                          "%s is waiting in that game already; give --player "
                          "with another name",
                          player);
    table_log_listen(&table->log);
    table->is_away = is_running_duel(&table->copy);
    Note sit = {NOTE_SIT, .a = table->is_away};
    snprintf(sit.text, sizeof sit.text, "%s", player);
    if (roster_has_place_for(roster, player))
        table_post(table, sit);
    table->seat = roster_seat_named(roster, player);
    if (table->seat == NOBODY || table_own_seat(table)->token != table->token)
        return problem_in(problems, NULL, "%s",
                          table->cannot_write
                              ? "that game's file can't be written"
                          : roster_count(roster, SEAT_FREE)
                              ? "that game is only for its opener's friends"
                              : "that game is full");
    table->is_replaced = false;
    table->copy.news.count = 0;
    table->chat_shown = table_own_seat(table)->chat_seen;
    return true;
}

static void free_table(Table *table)
{
    table_log_close(&table->log);
    heartbeat_free(&table->heartbeat);
    names_free(&table->requests.unsent_chat);
    lockstep_free(&table->copy);
    free(table);
}

Table *meeting_join(Store *store, const char *id, Problems *problems)
{
    Table *table = allocate(sizeof *table);
    *table = (Table){store, .token = new_token(), .hashed_call = -1};
    snprintf(table->id, sizeof table->id, "%s", id);
    if (table_log_open_to_write(&table->log, store, id, problems) &&
        load_copy(table, problems) && take_seat(table, problems))
        return table;
    session_free(table->copy.session);
    free_table(table);
    return NULL;
}

static Table *create_and_join(Store *store, const char *id, Session *session,
                              TableHead head, Problems *problems)
{
    head.game = summary_of(session);
    head.is_versus = map_is_versus(session->map);
    head.opened = clock_read(CLOCK_REALTIME);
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
    if (*friends && snprintf(head.friends, sizeof head.friends, "%s,%s",
                             store->player, friends) >= NOTE_TEXT_SIZE) {
        session_free(session);
        problem_in(problems, NULL, "that list of friends is too long");
        return NULL;
    }
    /* The opener of a newer table may be about to sit down. */
    meeting_remove_all_unwanted(store, clock_read(CLOCK_REALTIME) -
                                           60 * (int64_t)SECOND);
    return create_and_join(store, unique.id, session, head, problems);
}

/* The partners may have played on since this player's save, so the game in
 * the old log is better. Only the same rules can play that log again. */
static Session *latest_game(TableLog *old, Session *saved)
{
    const char *rules = strrchr(old->head.release, '/');
    if (!rules || strtol(rules + 1, NULL, 10) != RULES_VERSION)
        return saved;
    Lockstep copy = lockstep_load(old, INT64_MAX, IGNORE_PROBLEMS);
    lockstep_free(&copy);
    session_free(copy.session ? saved : NULL);
    return copy.session ? copy.session : saved;
}

/* A table from another release is replaced, unless it is still in use. */
static Table *find_or_create(Store *store, const char *id, Session *session,
                             Problems *problems)
{
    TableLog log;
    Meeting old;
    TableHead head = {0};
    if (!meeting_peek(&log, store, id, &old)) {
        if (meeting_can_see(store, id, problems)) {
            meeting_remove(store, id);
            return create_and_join(store, id, session, head, problems);
        }
        session_free(session);
        return NULL;
    }
    bool is_stale =
        !table_head_is_current(&old.head) && !table_log_is_in_use(&log);
    if (is_stale) {
        meeting_read_the_rest(&log, &old);
        head.is_resumed = old.roster.has_begun;
        if (head.is_resumed)
            roster_write_players(&old.roster, head.players);
        session = latest_game(&log, session);
        meeting_remove(store, id);
    }
    table_log_close(&log);
    return create_and_join(store, id, session, head, problems);
}

/* The queue is this player's own, so it stays out of the shared log. */
Table *meeting_resume(Store *store, const char *id, Session *session,
                      Problems *problems)
{
    Script queue = {0};
    ARRAY_COPY(queue, session->queue);
    session->queue.count = 0;
    Table *table = find_or_create(store, id, session, problems);
    EACH (const Command, order, queue)
        if (table && order->seat == table->seat)
            ARRAY_PUSH(table->copy.session->queue, *order);
    ARRAY_FREE(queue);
    return table;
}

Table *meeting_rematch(Table *table, Session *session, Problems *problems)
{
    char id[ID_SIZE];
    snprintf(id, sizeof id, "%.*s-%012" PRIx64,
             (int)MIN(strcspn(table->id, "-"), 24), table->id,
             hash_bytes(table->id, strlen(table->id)) >> 16);
    TableHead head = {0};
    roster_write_players(table_roster(table), head.players);
    table_post(table, (Note){.type = NOTE_REMATCH});
    return create_and_join(table->store, id, session, head, problems);
}

void meeting_leave(Table *table)
{
    table_post(table, (Note){.type = NOTE_LEAVE});
    table_end_program(table);
    table_log_close(&table->log);
    meeting_remove_if_unwanted(table->store, table->id, INT64_MAX);
    free_table(table);
}
