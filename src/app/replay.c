/* glacis replay: watches a record, or with --check verifies it. */
#include "screens/play/replay.h"

#include "app/app.h"
#include "app/console.h"
#include "session/trace.h"
#include "store/record.h"

static int check_record(const char *path)
{
    Problems problems = {0};
    Session *session = app_replay_record(path, &problems);
    if (session)
        trace_end(stdout, &session->world);
    session_free(session);
    return app_finish(&problems);
}

int run_replay(const Options *options)
{
    if (option_given(options, OPTION_CHECK))
        return check_record(options->operands[0]);
    Problems problems = {0};
    Session *session = record_load(options->operands[0], &problems);
    Console console;
    if (session && console_open(&console, options)) {
        replay_screen_open(&console.ui, session);
        return console_run(&console);
    }
    session_free(session);
    return app_fail(&problems);
}
