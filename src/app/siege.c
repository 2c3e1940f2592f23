/* glacis siege: starts a run of Siege, with no menu. */
#include "match/siege.h"

#include "app/app.h"
#include "app/console.h"
#include "app/lines.h"
#include "match/match.h"
#include "match/progress.h"
#include "screens/siege/menu.h"

#include <unistd.h>

/* If today's ranked run has been started, this continues it, as siege_play
 * does. Input from a pipe is a script, and gets a new run. */
static int play_in_lines(const Options *options, Session *session)
{
    Problems problems = {0};
    Folder saves = folder_list(options->store, STORE_SAVES);
    const Listing *begun = progress_find_ranked_run(&saves, session->map->id);
    Save save = match_fresh_save(options->store, session);
    if (begun && isatty(STDIN_FILENO)) {
        session_free(session);
        session = save_open(&save, options->store, begun, &problems);
    }
    int status =
        session ? lines_play(session, save, NULL) : app_fail(&problems);
    folder_free(&saves);
    return status;
}

int run_siege(const Options *options)
{
    Problems problems = {.file = app_operand(options, NULL)};
    Session *session =
        problems.file
            ? siege_begin(problems.file, options->rank,
                          options->texts[OPTION_COMMANDER], &problems)
            : siege_begin_fresh(options->rank,
                                options->texts[OPTION_COMMANDER], &problems);
    if (!session)
        return app_fail(&problems);
    if (app_has_pilot(options))
        return app_play(options, session);
    if (lines_are_wanted(options))
        return play_in_lines(options, session);
    Console console;
    if (!console_open(&console, options)) {
        session_free(session);
        return STATUS_FAILED;
    }
    if (options->texts[OPTION_COMMANDER])
        siege_play(&console.ui, session);
    else
        siege_choose_and_play(&console.ui, session);
    return console_run(&console);
}
