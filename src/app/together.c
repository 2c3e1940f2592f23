/* glacis coop, versus and join: games with other players. */
#include "app/app.h"
#include "app/console.h"
#include "app/programs.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "match/match.h"
#include "screens/together/waiting.h"

static Map *open_map(const Options *options, bool is_versus,
                     Problems *problems)
{
    const char *name =
        app_operand(options, is_versus ? "versus:1" : "coop:1");
    Map *map = map_require(store_open_map(options->store, name, problems),
                           DEFENCE, problems);
    if (map && map_is_versus(map) != is_versus) {
        problem_in(problems, name, "%s",
                   is_versus
                       ? "this is not a versus map; 'maps versus' lists them"
                       : "this map is for versus, and not for co-op");
        map_free(map);
        return NULL;
    }
    map = app_apply_cards(options, map, true, problems);
    return is_versus || options->seats ? map : hand_seat(map, 2, problems);
}

/* A program runs in the process that keeps the clock. So a game with a
 * program has no other people in it. */
static void seat_others(const Options *options, Table *table,
                        Programs *programs)
{
    if (options->program_count > 0) {
        table_post_text(table, NOTE_BOT, PROGRAM_SEAT_NAME);
        table->program = programs_start_one(programs, options, 1);
    }
    if (app_has_pilot(options))
        waiting_fill(
            table, BOT_NAMES[option_given(options, OPTION_BOT) ? options->bot
                                                               : BOT_GREEDY]);
}

static int open_table(const Options *options, bool is_versus)
{
    if (options->seats == 1 || options->program_count > 1)
        return usage_error(options->seats == 1
                               ? "co-op has 2 to 4 seats"
                               : "one --program can play here; 'sim' takes "
                                 "one for each seat");
    Problems problems = {0};
    Map *map = open_map(options, is_versus, &problems);
    Console console;
    if (!map || !console_open(&console, options)) {
        map_free(map);
        return app_fail(&problems);
    }
    uint64_t seed = option_given(options, OPTION_SEED)
                        ? options->seed
                        : match_fresh_seed(map);
    const char *friends = app_has_pilot(options)
                              ? options->store->player
                              : options->texts[OPTION_FRIENDS];
    Table *table =
        meeting_open(options->store,
                     session_new(map, (Difficulty)options->difficulty, seed),
                     friends ? friends : "", &problems);
    Programs programs = {0};
    if (table)
        seat_others(options, table, &programs);
    programs_observe(&programs, &console.ui);
    waiting_open_or_report(&console.ui, table, &problems);
    int status = console_run(&console);
    programs_finish(&programs);
    return status;
}

int run_coop(const Options *options)
{
    return open_table(options, false);
}

int run_versus(const Options *options)
{
    return open_table(options, true);
}

/* It looks for the game first, so that a failure needs no screen. */
int run_join(const Options *options)
{
    Problems problems = {0};
    Meeting meeting;
    bool found = meeting_find(options->store, options->operands[0], &meeting,
                              &problems);
    Console console;
    if (!found || !console_open(&console, options))
        return app_fail(&problems);
    if (!options->visit &&
        roster_has_name_clash(&meeting.roster, options->store->player)) {
        waiting_join(&console.ui, &meeting);
        return console_run(&console);
    }
    Table *table =
        meeting_join(options->store, meeting.id, &console.ui.exit_errors);
    if (table)
        waiting_open(&console.ui, table);
    else
        ui_quit(&console.ui);
    return console_run(&console);
}
