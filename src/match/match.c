#include "match/match.h"

#include "content/load.h"
#include "content/siege/plan.h"
#include "content/write.h"
#include "match/progress.h"
#include "match/siege.h"
#include "sim/defence/offer.h"
#include "store/maps.h"

/* The shortest delay of a save. The player sees a frame before it. */
enum { AFTER_NEXT_FRAME = 1 };

uint64_t match_fresh_seed(const Map *map)
{
    /* Everyone gets the same daily game, even at the forks in the road. */
    if (text_starts(map->id, "daily:"))
        return 1;
    return (uint64_t)time(NULL);
}

Save match_fresh_save(Store *store, const Session *session)
{
    Save save;
    save_begin(&save, store, session);
    return save;
}

static void add_news(Match *match, MatchNews news)
{
    match->news |= 1 << news;
}

bool match_take_news(Match *match, MatchNews news)
{
    bool has_news = has_bit(match->news, (int)news);
    match->news &= ~(1 << news);
    return has_news;
}

static bool store_game(Match *match, Problems *problems)
{
    if (match_is_trial(match))
        return true;
    const Session *session = match->session;
    /* Finishing deletes the save, so it comes after all else is stored. */
    bool noted = match->ops->store_progress(match, problems);
    if (noted && (session->world.outcome != OPEN || match->stopped))
        return save_finish(&match->save, session, problems);
    return save_write(&match->save, session, problems) && noted;
}

bool match_save(Match *match)
{
    match->save_delay = match->save_at = NEVER;
    problems_clear(&match->save_errors);
    bool saved = store_game(match, &match->save_errors);
    if (!saved || match->failures > 0)
        add_news(match, saved ? MATCH_SAVE_RECOVERED : MATCH_SAVE_FAILED);
    match->failures = saved ? 0 : match->failures + 1;
    return saved;
}

int64_t match_save_time(Match *match, int64_t now)
{
    if (match->save_delay != NEVER)
        match->save_at = sooner(match->save_at, now + match->save_delay);
    match->save_delay = NEVER;
    return match->save_at;
}

static void save_within(Match *match, int64_t delay)
{
    match->save_delay = sooner(match->save_delay, delay);
}

static void save_soon(Match *match)
{
    save_within(match,
                (int64_t)map_mode(match->session->map)->save_delay * SECOND);
}

static void plan_save(Match *match)
{
    const World *world = &match->session->world;
    bool is_only_copy = match->ops->save_is_only_copy;
    if (match->session->log.count != match->commands)
        save_soon(match);
    /* So that killing the process can't take back a gamble that was lost. */
    if (match->session->log.count != match->commands && world->taken[0])
        save_within(match, AFTER_NEXT_FRAME);
    if (is_only_copy && (world->wave != match->wave ||
                         world->running_waves.count != match->running_waves))
        save_within(match, AFTER_NEXT_FRAME);
    /* So that killing the process can't win a life back. A map with
     * thousands of lives would save all the time, so the loss must be 1%. */
    if (is_only_copy && match->lives - world->lives > world->lives / 100) {
        save_within(match, URGENT_SAVE_DELAY);
        match->lives = world->lives;
    }
    match->lives = MAX(match->lives, world->lives);
    match->commands = match->session->log.count;
    match->wave = world->wave;
    match->running_waves = world->running_waves.count;
}

void match_update(Match *match)
{
    Session *session = match->session;
    const World *world = &session->world;
    const Map *map = session->map;
    siege_advance(session);
    do
        match->pilot_waits = pilot_steer(&match->pilot, session);
    while (siege_advance(session));
    if (session->map != map)
        add_news(match, MATCH_NEXT_BATTLE);
    match->player_waits = pilot_steer(&match->typed, session);
    plan_save(match);
    /* A script or a bot that is still waiting may yet choose for itself. */
    int offer = !match->pilot_waits && offer_is_open(world)
                    ? offers_answered(world) + 1
                    : 0;
    if (offer && offer != match->offer)
        add_news(match, MATCH_OFFER);
    match->offer = offer;

    bool was_ended = match->ended;
    match->ended = world->outcome != OPEN;
    if (match->ended && !was_ended) {
        pilot_stop(&match->pilot);
        pilot_stop(&match->typed);
        match_save(match);
        add_news(match, MATCH_ENDED);
    }
}

void match_begin(Match *match)
{
    const World *world = &match->session->world;
    match->commands = match->session->log.count;
    match->wave = world->wave;
    match->running_waves = world->running_waves.count;
    match->offer = 0;
    match->save_delay = match->save.on_disk ? NEVER : AFTER_NEXT_FRAME;
    match->save_at = NEVER;
    match_update(match);
}

static bool give_alone(Match *match, Command command)
{
    if (command.type != COMMAND_WAIT && command.type != COMMAND_RUN)
        return session_do(match->session, command) == ACCEPTED;
    pilot_stop(&match->typed);
    ARRAY_PUSH(match->typed.script, command);
    return true;
}

static bool add_to_career(const Match *match, Problems *problems)
{
    return progress_note(match->save.store, match->session, problems);
}

static bool close_alone(Match *match, Problems *problems)
{
    return match_is_trial(match) ||
           save_close(&match->save, match->session, problems);
}

void match_start(Match *match, Session *session, Save save,
                 const Pilot *pilot)
{
    static const MatchOps ALONE = {.give = give_alone,
                                   .store_progress = add_to_career,
                                   .close = close_alone,
                                   .save_is_only_copy = true};
    *match = (Match){session, save, .ops = &ALONE};
    if (pilot)
        match->pilot = *pilot;
    if (save.store && !save.on_disk)
        progress_begin(&match->save, session);
    match_begin(match);
}

bool match_close(Match *match, Problems *problems)
{
    /* It also tries again if storing the result has failed. */
    bool is_due = match->stopped || (match->ended && match->failures);
    bool saved = !is_due || store_game(match, problems);
    saved = match->ops->close(match, problems) && saved;
    pilot_stop(&match->pilot);
    pilot_stop(&match->typed);
    problems_clear(&match->save_errors);
    session_free(match->session);
    return saved;
}

bool match_do(Match *match, Command command)
{
    if (!match->ops->give(match, command))
        return false;
    if (command.type == COMMAND_UNDO || command.type == COMMAND_REWIND)
        add_news(match, MATCH_WENT_BACK);
    save_soon(match);
    match_update(match);
    return true;
}

void match_tick(Match *match)
{
    if (!match->pilot.is_thinking)
        session_tick(match->session);
    match_update(match);
}

void match_tick_or_skip(Match *match)
{
    const Pilot *pilot = match->player_waits ? &match->typed : &match->pilot;
    if (world_is_quiet(&match->session->world) && !pilot->running)
        session_run_to(match->session, pilot->until);
    else if (!pilot->is_thinking)
        session_tick(match->session);
    match_update(match);
}

bool match_step_back(Match *match)
{
    if (!session_step_back(match->session))
        return false;
    add_news(match, MATCH_WENT_BACK);
    save_soon(match);
    match_update(match);
    return true;
}

bool match_stop_waiting(Match *match)
{
    bool was_waiting = match->player_waits;
    pilot_stop(&match->typed);
    match->player_waits = false;
    return was_waiting;
}

int match_wave_to_retry(const Match *match)
{
    const World *world = &match->session->world;
    return world_in_wave(world) ? world->running_waves.items[0].wave
                                : world->wave;
}

/* The map's file may have changed or been deleted, so this copies the map in
 * memory. */
Session *match_again(const Match *match, Difficulty difficulty)
{
    const World *world = &match->session->world;
    if (map_is_siege(world->map))
        return siege_begin_fresh(MAX(world->map->hand.siege.rank,
                                     siege_rank_earned(match->session)),
                                 plan_start(world->map->hand.siege.commander)
                                     ? world->map->hand.siege.commander
                                     : NULL,
                                 IGNORE_PROBLEMS);
    char *text = map_write(world->map);
    Map *map = must_have(map_parse_whole(text, IGNORE_PROBLEMS));
    free(text);
    memcpy(map->id, world->map->id, sizeof map->id);
    return session_new(map, difficulty, match_fresh_seed(map));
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
