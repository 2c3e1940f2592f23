/* glacis sim: a game with no screen, at full speed. */
#include "app/app.h"
#include "app/programs.h"
#include "base/file.h"
#include "content/siege/battle.h"
#include "match/siege.h"
#include "session/trace.h"
#include "store/record.h"

#include <inttypes.h>

static Session *open_game(const Options *options, Problems *problems)
{
    if (option_given(options, OPTION_RESUME)) {
        Session *session =
            record_load(options->texts[OPTION_RESUME], problems);
        if (session)
            session_resume(session);
        return session;
    }
    return app_open_game(options, options->operands[0], options->seed,
                         problems);
}

/* Counts hits, and passes events on to the session's own listener. They can't
 * be counted after the tick, when auto-start may have replaced its events. */
typedef struct {
    Listener next;
    int hits;
} Counter;

static void happened(void *context, const World *world)
{
    Counter *counter = context;
    EACH (const Event, event, world->events)
        counter->hits += event->type == EVENT_HIT;
    if (counter->next.happened)
        counter->next.happened(counter->next.context, world);
}

static void refused(void *context, const World *world, Command command,
                    Refusal why)
{
    const Listener *next = &((Counter *)context)->next;
    if (next->refused)
        next->refused(next->context, world, command, why);
}

/* Like siege_finish, but it runs the quiet ticks too, and writes a row of
 * counts after each. It stops if it can't write. */
static void play_to_csv(Pilot *pilot, Session *session, FILE *out)
{
    const World *world = &session->world;
    Counter counter = {session->listener, 0};
    session->listener = (Listener){happened, refused, &counter};
    fputs("tick,enemies,shots,checks,hits,gold,lives\n", out);
    do {
        while (!ferror(out) && pilot_steer(pilot, session)) {
            if (pilot->is_thinking)
                continue;
            counter.hits = 0;
            session_tick(session);
            fprintf(out, "%" PRId64 ",%d,%d,%" PRId64 ",%d,%" PRId64 ",%d\n",
                    world->tick, world->enemies.count, world->shots.count,
                    world->checks, counter.hits, world->gold, world->lives);
        }
    } while (siege_advance(session));
    session->listener = counter.next;
}

static bool play_to_csv_file(const char *path, Pilot *pilot, Session *session,
                             Problems *problems)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return file_failed(problems, path, "write");
    play_to_csv(pilot, session, out);
    bool failed = ferror(out);
    return (fclose(out) == 0 && !failed) ||
           file_failed(problems, path, "write");
}

static bool play(const Options *options, Pilot *pilot, Session *session,
                 const Referee *referee, Problems *problems)
{
    const char *csv = options->texts[OPTION_CSV];
    FILE *out = app_report_stream(options);
    session->listener =
        trace_listener(out, option_given(options, OPTION_TRACE));
    if (!csv)
        siege_finish(pilot, session);
    else if (out == stderr)
        play_to_csv(pilot, session, stdout);
    else if (!play_to_csv_file(csv, pilot, session, problems))
        return false;
    pilot_stop(pilot);
    if (referee->end)
        fprintf(out, "%s\n", referee->end);
    else
        trace_end(out, &session->world);
    return true;
}

static bool sets_up_game(const Options *options)
{
    return option_given(options, OPTION_LEVEL) ||
           option_given(options, OPTION_WITH) ||
           option_given(options, OPTION_SEATS) ||
           option_given(options, OPTION_CHALLENGE) ||
           option_given(options, OPTION_DIFFICULTY);
}

int run_sim(const Options *options)
{
    bool resumes = option_given(options, OPTION_RESUME);
    if (!resumes && options->operand_count == 0)
        return usage_error("sim needs MAP, or --resume FILE");
    if (resumes &&
        (options->operand_count > 0 || option_given(options, OPTION_SEED) ||
         sets_up_game(options)))
        return usage_error("a record has its own map, seed and difficulty; "
                           "give none of them with --resume");
    bool is_siege = !resumes && siege_is_name(options->operands[0]);
    if (option_given(options, OPTION_RANK) && !is_siege)
        return usage_error("--rank is for a new siege, such as siege:1");
    if (is_siege && sets_up_game(options))
        return usage_error("a siege has its own cards, and is for one "
                           "player; use --rank to set how hard it is");
    Problems problems = {0};
    Session *session = open_game(options, &problems);
    Pilot pilot = {0};
    Programs programs = {0};
    if (session && app_load_pilot(options, session, &pilot, &problems) &&
        programs_attach(&programs, options, session, &pilot, false,
                        &problems) &&
        play(options, &pilot, session, &programs.referee, &problems) &&
        option_given(options, OPTION_RECORD))
        record_save(session, options->texts[OPTION_RECORD], &problems);
    pilot_stop(&pilot);
    programs_finish(&programs);
    session_free(session);
    return app_finish(&problems);
}
