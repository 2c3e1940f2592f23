/* glacis: reads the command line and hands over to a subcommand. */
#include "app/app.h"
#include "app/subcommands.h"

#include <errno.h>
#include <signal.h>

/* Any subcommand with a screen can start a game, and so can write files. */
static int run(const Subcommand *subcommand, const Options *options)
{
    Problems problems = {0};
    return !(subcommand->options & OPTION_BIT(OPTION_BAUD)) ||
                   app_become_owner(options, &problems)
               ? subcommand->run(options)
               : app_fail(&problems);
}

int main(int argc, char **argv)
{
    bool locale_is_utf8 = text_setup();
    /* Past `ulimit -f` a write should fail, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    if (!options_parse(argc, argv, &options))
        return STATUS_USAGE;
    options.locale_is_utf8 = locale_is_utf8;
    Store store =
        store_open(options.texts[OPTION_DIR], options.texts[OPTION_PLAYER]);
    options.store = &store;
    const Subcommand *subcommand = subcommand_take(&options);
    int status = subcommand ? run(subcommand, &options) : STATUS_USAGE;
    store_close(&store);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "glacis: can't write the output: %s\n",
                strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
