/* glacis resume: the last saved game, paused. With no subcommand: the title
 * menu. */
#include "app/app.h"
#include "app/console.h"
#include "app/lines.h"
#include "screens/menus/records.h"

/* Checked first, so that a failure needs no screen. */
static bool has_a_game(const Options *options)
{
    Folder folder = folder_list_newest(options->store, STORE_SAVES, 1);
    const Listing *newest = folder.count ? &folder.items[0] : NULL;
    bool opens =
        newest && (newest->condition == RECORD_GOOD || newest->has_copy);
    if (!opens)
        fprintf(stderr, "%s\n",
                newest ? newest->fault
                       : "glacis: there is no saved game; start one with "
                         "'glacis play'");
    folder_free(&folder);
    return opens;
}

/* Line mode skips the saves of games that are played in real time. */
static Session *open_newest_for_lines(Store *store, Save *save,
                                      Problems *problems)
{
    Folder folder = folder_list(store, STORE_SAVES);
    Session *session = NULL;
    for (int i = 0; i < folder.count && !session && !problems->count; i++) {
        session = save_open(save, store, &folder.items[i], problems);
        if (session && !map_mode(session->map)->has_line_mode) {
            save_unlock(store, save->id);
            session_free(session);
            session = NULL;
        } else if (session && folder.items[i].has_copy) {
            puts("That save is damaged, so this is the copy from before it.");
        }
    }
    if (!session && !problems->count)
        problem_in(
            problems, NULL,
            "your saved games are all of Sortie, co-op or versus, which need "
            "a screen; start another with 'glacis play --lines'");
    folder_free(&folder);
    return session;
}

static int resume_in_lines(const Options *options)
{
    Problems problems = {0};
    Save save;
    Session *session =
        open_newest_for_lines(options->store, &save, &problems);
    return session ? lines_play(session, save, NULL) : app_fail(&problems);
}

int run_resume(const Options *options)
{
    if (lines_are_wanted(options))
        return has_a_game(options) ? resume_in_lines(options) : STATUS_FAILED;
    Console console;
    if (!has_a_game(options) || !console_open(&console, options))
        return STATUS_FAILED;
    resume_newest(&console.ui);
    return console_run(&console);
}

/* Line mode has no menu. It continues the last game, or starts a new one. */
static int continue_or_begin(const Options *options)
{
    Folder folder = folder_list_newest(options->store, STORE_SAVES, 1);
    bool saved = folder.count > 0;
    folder_free(&folder);
    return saved ? run_resume(options) : run_play(options);
}

int run_menu(const Options *options)
{
    if (lines_are_wanted(options))
        return continue_or_begin(options);
    Console console;
    return console_open(&console, options) ? console_run(&console)
                                           : STATUS_FAILED;
}
