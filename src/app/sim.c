/* glacis sim: a game with no screen, at full speed. */
#include "app/app.h"
#include "base/file.h"
#include "session/csv.h"
#include "session/trace.h"
#include "store/record.h"

static Session *open_game(const Options *options, Problems *problems)
{
    if (option_given(options, OPTION_RESUME)) {
        Session *session =
            record_load(options->texts[OPTION_RESUME], problems);
        if (session)
            session_resume(session);
        return session;
    }
    Map *map = app_open_map(options, options->operands[0], problems);
    map = app_deal(options, map, false, problems);
    return map ? app_new_game(options, map, options->seed, problems) : NULL;
}

static bool play_into(const char *path, Pilot *pilot, Session *session,
                      Problems *problems)
{
    FILE *out = fopen(path, "w");
    if (!out)
        return file_failed(problems, path, "write");
    csv_play(pilot, session, out);
    bool failed = ferror(out);
    return (fclose(out) == 0 && !failed) ||
           file_failed(problems, path, "write");
}

/* A table on the standard output has that to itself. */
static bool play(const Options *options, Pilot *pilot, Session *session,
                 Problems *problems)
{
    const char *csv = options->texts[OPTION_CSV];
    FILE *out = csv && strcmp(csv, "-") == 0 ? stderr : stdout;
    session->listener =
        trace_listener(out, option_given(options, OPTION_TRACE));
    if (!csv)
        pilot_finish(pilot, session);
    else if (out == stderr)
        csv_play(pilot, session, stdout);
    else if (!play_into(csv, pilot, session, problems))
        return false;
    trace_end(out, &session->world);
    return true;
}

int run_sim(const Options *options)
{
    bool resumes = option_given(options, OPTION_RESUME);
    if (!resumes && options->operand_count == 0)
        return usage_error("sim needs MAP, or --resume FILE");
    if (resumes &&
        (options->operand_count > 0 || option_given(options, OPTION_SEED) ||
         option_given(options, OPTION_LEVEL) ||
         option_given(options, OPTION_WITH) ||
         option_given(options, OPTION_SEATS) ||
         option_given(options, OPTION_CHALLENGE) ||
         option_given(options, OPTION_DIFFICULTY)))
        return usage_error("a record has its own map, seed and difficulty; "
                           "give none of them with --resume");
    Problems problems = {0};
    Session *session = open_game(options, &problems);
    Pilot pilot = {0};
    if (session && app_brief_pilot(options, session, &pilot, &problems) &&
        play(options, &pilot, session, &problems) &&
        option_given(options, OPTION_RECORD))
        record_save(session, options->texts[OPTION_RECORD], &problems);
    pilot_stop(&pilot);
    session_free(session);
    return problems.count ? app_fail(&problems) : STATUS_OK;
}
