/* glacis, with no subcommand: the title menu. */
#include "app/app.h"
#include "app/console.h"
#include "app/lines.h"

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
