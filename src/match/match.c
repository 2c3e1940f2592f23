#include "match/match.h"

#include "base/clock.h"
#include "content/load.h"
#include "content/write.h"
#include "match/progress.h"
#include "match/siege.h"
#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "store/ladder.h"
#include "store/maps.h"

uint64_t match_fresh_seed(const Map *map)
{
    /* The daily is the same for everyone, forks and all. */
    if (strncmp(map->id, "daily:", strlen("daily:")) == 0)
        return 1;
    return (uint64_t)time(NULL);
}

Save match_fresh_save(Store *store, const Session *session)
{
    Save save;
    save_begin(&save, store, session);
    return save;
}

static void tell(Match *match, MatchNews news)
{
    match->news |= 1 << news;
}

bool match_take(Match *match, MatchNews news)
{
    bool told = has_bit(match->news, (int)news);
    match->news &= ~(1 << news);
    return told;
}

static bool note_duel(const Match *match, Problems *problems)
{
    const Table *table = match->table;
    Outcome outcome = (Outcome)match->session->world.outcome;
    if (!table || !lockstep_is_duel(&table->copy) || outcome == OPEN)
        return true;
    const Seat *seats = table_roster(table)->seats;
    return ladder_add(table->store, table->id, seats[0].name, seats[1].name,
                      versus_winner(outcome), problems);
}

static bool keep(Match *match, Problems *problems)
{
    if (match_is_trial(match))
        return true;
    const Session *session = match->session;
    /* A finish takes away the save, from which this could be done again. */
    bool noted = progress_note(match->save.store, session, problems) &&
                 note_duel(match, problems);
    if (noted && (session->world.outcome != OPEN || match->stopped))
        return save_finish(&match->save, session, problems);
    return save_write(&match->save, session, problems) && noted;
}

bool match_save(Match *match)
{
    match->patience = match->save_at = NEVER;
    problems_clear(&match->trouble);
    bool saved = keep(match, &match->trouble);
    if (!saved || match->failures > 0)
        tell(match, saved ? MATCH_SAVE_MENDED : MATCH_SAVE_FAILED);
    match->failures = saved ? 0 : match->failures + 1;
    return saved;
}

int64_t match_save_time(Match *match, int64_t now)
{
    if (match->patience != NEVER)
        match->save_at = sooner(match->save_at, now + match->patience);
    match->patience = NEVER;
    return match->save_at;
}

/* A save waits a little, so that a run of commands makes only one. Sortie's
 * commands never stop, and waiting for the disk would be felt. A table's log
 * has them already. */
static void save_soon(Match *match)
{
    int seconds =
        match->session->map->kind == SORTIE || match->table ? 30 : 1;
    match->patience = sooner(match->patience, (int64_t)seconds * SECOND);
}

/* Not quite at once: the player is shown a frame before the disk is asked. */
static void save_next(Match *match)
{
    match->patience = 1;
}

/* Lets the script, the bot and the player's `wait` give what commands they
 * have ready, and then sees what has come of the game. */
static void follow_up(Match *match)
{
    Session *session = match->session;
    const World *world = &session->world;
    int logged = session->log.count;
    match->piloted = pilot_steer(&match->pilot, session);
    while (siege_go_on(session)) {
        tell(match, MATCH_NEXT_BATTLE);
        match->piloted = pilot_steer(&match->pilot, session);
    }
    match->waiting = pilot_steer(&match->typed, session);
    if (session->log.count != logged)
        save_soon(match);
    if (!match->table && (world->wave != match->wave ||
                          world->assaults.count != match->assaults))
        save_next(match);
    /* So that killing the process can't win a life back. */
    if (!match->table && world->lives < match->lives)
        match->patience = sooner(match->patience, SECOND / 4);
    match->lives = world->lives;
    match->wave = world->wave;
    match->assaults = world->assaults.count;
    if (offer_is_open(world) && match->offer != (int)offer_pending(world))
        tell(match, MATCH_OFFER);
    match->offer = (int)offer_pending(world);

    bool was_ended = match->ended;
    match->ended = world->outcome != OPEN;
    if (match->ended && !was_ended) {
        pilot_stop(&match->pilot);
        pilot_stop(&match->typed);
        match_save(match);
        tell(match, MATCH_ENDED);
    }
}

void match_start(Match *match, Session *session, Save save,
                 const Pilot *pilot)
{
    *match = (Match){.session = session,
                     .save = save,
                     .wave = session->world.wave,
                     .assaults = session->world.assaults.count,
                     .offer = OFFERS,
                     .patience = NEVER,
                     .save_at = NEVER};
    if (pilot)
        match->pilot = *pilot;
    if (save.store && !save.on_disk)
        progress_begin(&match->save, session);
    if (!save.on_disk)
        save_next(match);
    follow_up(match);
}

void match_sit(Match *match, Table *table)
{
    match->table = table;
    if (match->ended)
        note_duel(match, &match->trouble);
}

int64_t match_attend(Match *match, int64_t now)
{
    int logged = match->session->log.count;
    int64_t soonest = heartbeat_run(match->table, now);
    if (match->session->log.count != logged)
        save_soon(match);
    follow_up(match);
    return soonest;
}

bool match_close(Match *match, Problems *problems)
{
    /* Once more, if the first try to keep its result failed. */
    bool is_due = match->stopped || (match->ended && match->failures);
    bool kept = !is_due || keep(match, problems);
    if (!match_is_trial(match) &&
        !(match->table && match->table->is_replaced))
        kept = save_close(&match->save, match->session, problems) && kept;
    pilot_stop(&match->pilot);
    pilot_stop(&match->typed);
    if (match->table)
        meeting_leave(match->table);
    problems_clear(&match->trouble);
    session_free(match->session);
    return kept;
}

bool match_do(Match *match, Command command)
{
    if (match->table) {
        if (!table_do(match->table, command))
            return false;
    } else if (command.type == COMMAND_WAIT || command.type == COMMAND_RUN) {
        pilot_stop(&match->typed);
        ARRAY_PUSH(match->typed.script, command);
    } else if (session_do(match->session, command) != ACCEPTED) {
        return false;
    }
    if (command.type == COMMAND_UNDO || command.type == COMMAND_REWIND)
        tell(match, MATCH_JUMPED);
    save_soon(match);
    follow_up(match);
    return true;
}

void match_tick(Match *match)
{
    if (!match->pilot.ponders)
        session_tick(match->session);
    follow_up(match);
}

void match_hurry(Match *match)
{
    const Pilot *pilot = match->waiting ? &match->typed : &match->pilot;
    if (world_is_quiet(&match->session->world) && !pilot->running)
        session_run_to(match->session, pilot->until);
    else if (!pilot->ponders)
        session_tick(match->session);
    follow_up(match);
}

static bool follow_jump(Match *match, bool jumped)
{
    if (jumped) {
        tell(match, MATCH_JUMPED);
        save_soon(match);
        follow_up(match);
    }
    return jumped;
}

bool match_step_back(Match *match)
{
    return follow_jump(match, session_step_back(match->session));
}

bool match_rebuild_for(Match *match, int wave)
{
    if (match->table)
        table_ask_rewind(match->table, -wave);
    return follow_jump(
        match, !match->table && session_rewind_to_building(match->session,
                                                           wave) == ACCEPTED);
}

void match_end_safety_pause(Match *match)
{
    if (match->table)
        table_end_safety_pause(match->table);
}

bool match_stop_waiting(Match *match)
{
    bool was_waiting = match->waiting;
    pilot_stop(&match->typed);
    match->waiting = false;
    return was_waiting;
}

int match_wave_to_retry(const Match *match)
{
    const World *world = &match->session->world;
    return world_in_wave(world) ? world->assaults.items[0].wave : world->wave;
}

/* The map's file may have changed or gone, so this copies the map itself. */
Session *match_again(const Match *match)
{
    const World *world = &match->session->world;
    if (map_is_siege(world->map))
        return siege_begin_fresh(MAX(world->map->hand.siege.rank,
                                     siege_rank_earned(match->session)));
    Problems none = {0};
    char *text = map_write(world->map);
    Map *map = must_have(map_parse_whole(text, &none));
    free(text);
    memcpy(map->id, world->map->id, sizeof map->id);
    return session_new(map, (Difficulty)world->difficulty,
                       match_fresh_seed(map));
}

Session *match_next(const Match *match)
{
    const World *world = &match->session->world;
    Map *map =
        world->stars && !match_is_trial(match) && map_seats(world->map) == 1
            ? store_open_next_map(match->save.store, world->map)
            : NULL;
    return map ? session_new(map, (Difficulty)world->difficulty,
                             match_fresh_seed(map))
               : NULL;
}
