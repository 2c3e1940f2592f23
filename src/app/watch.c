/* glacis watch: follows a live game. glacis who: lists them. */
#include "host/watch.h"

#include "app/app.h"
#include "app/console.h"
#include "host/presence.h"

#include <inttypes.h>

int run_watch(const Options *options)
{
    const char *player = app_operand(options, NULL);
    if (player && !player_name_is_valid(player))
        return usage_error("a name is " PLAYER_RULE);
    Problems problems = {0};
    bool is_allowed =
        !player || watch_is_allowed(options->store, player, &problems);
    Console console;
    if (!is_allowed || !console_open(&console, options))
        return app_fail(&problems);
    who_open(&console.ui);
    if (player)
        watch_open(&console.ui, player);
    return console_run(&console);
}

int run_who(const Options *options)
{
    Statuses who = presence_list(options->store);
    EACH (const Status, status, who) {
        const Summary *game = &status->game;
        printf("%s doing=%s", status->player, ACTIVITY_NAMES[status->doing]);
        if (status->doing == PLAYING) {
            fputs(" map=", stdout);
            text_put(game->map, stdout);
            printf(" difficulty=%s wave=%d lives=%d score=%" PRId64
                   " watchers=%d",
                   DIFFICULTY_NAMES[game->difficulty], game->wave,
                   game->lives, game->score, status->audience);
        }
        if (status->doing == WATCHING)
            printf(" whom=%s", status->whom);
        putchar('\n');
    }
    ARRAY_FREE(who);
    return STATUS_OK;
}
