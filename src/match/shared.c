#include "match/shared.h"

#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "sim/defence/versus.h"
#include "store/ladder.h"

static bool give(Match *match, Command command)
{
    return table_do(match->table, command);
}

static bool add_to_ladder(const Match *match, Problems *problems)
{
    const Table *table = match->table;
    Outcome outcome = (Outcome)match->session->world.outcome;
    if (!lockstep_is_duel(&table->copy) || outcome == OPEN)
        return true;
    const Seat *seats = table_roster(table)->seats;
    return ladder_add(table->store, table->id, seats[0].name, seats[1].name,
                      versus_winner(outcome), problems);
}

/* If the player has moved to another process, the save belongs to that. */
static bool leave(Match *match, Problems *problems)
{
    bool saved = match->table->is_replaced ||
                 save_close(&match->save, match->session, problems);
    meeting_leave(match->table);
    return saved;
}

Session *shared_session(Table *table)
{
    table->copy.session->seating = table_seating(table);
    return table->copy.session;
}

void shared_start(Match *match, Table *table)
{
    static const MatchOps SHARED = {
        .give = give, .store_progress = add_to_ladder, .close = leave};
    *match = (Match){shared_session(table), .ops = &SHARED, .table = table};
    save_share(&match->save, table->store, table->id);
    table->copy.news.count = 0;
    match_begin(match);
}

int64_t shared_run(Match *match, Attention attention, int64_t now)
{
    Table *table = match->table;
    table->is_away &= !attention.has_pressed_key;
    table->is_reading = attention.is_reading;
    table->silence = attention.silence;
    int64_t wait = heartbeat_run(table, now);
    match_update(match);
    return wait;
}

SharedStatus shared_status(const Match *match)
{
    const Table *table = match->table;
    if (!table)
        return (SharedStatus){0};
    const Seat *seats = table_roster(table)->seats;
    int awaited = lockstep_awaited(&table->copy);
    return (SharedStatus){
        .changes = table->changes,
        .is_duel = lockstep_is_duel(&table->copy),
        .is_away = table->is_away,
        .is_running = lockstep_pace(&table->copy) > 0 && !table->is_reading,
        .has_program = strcmp(seats[1].name, PROGRAM_SEAT_NAME) == 0,
        .countdown = heartbeat_countdown(table, table->now),
        .awaited = awaited,
        .forfeit_seconds =
            awaited == NOBODY ? 0 : FORFEIT_SECONDS - seats[awaited].waited,
        .missing_voter = lockstep_missing_voter(&table->copy),
        .muted = table->muted};
}

const Roster *shared_roster(const Match *match)
{
    return table_roster(match->table);
}

void shared_request(Match *match, SharedRequest request)
{
    Table *table = match->table;
    if (!table)
        return;
    switch (request.type) {
    case REQUEST_PAUSE: table_ask_pause(table, request.value); break;
    case REQUEST_END_SAFETY_PAUSE: table_end_safety_pause(table); break;
    case REQUEST_PACE: table_ask_pace(table, request.value); break;
    case REQUEST_CURSOR: table_move_cursor(table, request.tile); break;
    case REQUEST_POINT: table_point(table, request.tile); break;
    case REQUEST_SAY: table_say(table, request.text); break;
    case REQUEST_MUTE: table->muted ^= 1 << request.value; break;
    case REQUEST_AWAY: table->is_away = true; break;
    }
}

bool shared_next_news(Match *match, TableNews *news)
{
    bool has_news = table_next_news(match->table, news);
    if (has_news && news->type == TABLE_RENAMED)
        match->session->seating = table_seating(match->table);
    return has_news;
}

const ChatLine *shared_next_chat(Match *match)
{
    return table_next_chat(match->table);
}

Table *shared_rematch(Match *match, Problems *problems)
{
    return meeting_rematch(
        match->table,
        match_again(match, (Difficulty)match->session->world.difficulty),
        problems);
}
