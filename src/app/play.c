/* glacis play and glacis sortie: straight onto the board. */
#include "app/app.h"
#include "app/console.h"
#include "app/lines.h"
#include "app/programs.h"
#include "content/embedded.h"
#include "content/load.h"
#include "screens/play/start.h"

/* A script or a bot plays the same game here as in `sim`. */
static uint64_t seed_for(const Options *options, const Map *map)
{
    bool chosen =
        option_given(options, OPTION_SEED) || app_has_pilot(options);
    return chosen ? options->seed : match_fresh_seed(map);
}

int app_play(const Options *options, Session *session)
{
    const char *script = options->texts[OPTION_SCRIPT];
    if (script && strcmp(script, "-") == 0) {
        session_free(session);
        return usage_error("play needs standard input for the keys; give "
                           "--script a file");
    }
    bool has_lines = map_mode(session->map)->has_line_mode;
    if (!has_lines && option_given(options, OPTION_LINES)) {
        session_free(session);
        return usage_error("a game for several players has no line mode");
    }
    Problems problems = {0};
    Pilot pilot = {0};
    Programs programs = {0};
    bool in_lines = has_lines && lines_are_wanted(options);
    Console console;
    int status = STATUS_FAILED;
    bool is_loaded = app_load_pilot(options, session, &pilot, &problems) &&
                     programs_attach(&programs, options, session, &pilot,
                                     !in_lines, &problems);
    if (is_loaded && in_lines) {
        status = lines_play(
            session, match_fresh_save(options->store, session), &pilot);
    } else if (is_loaded && console_open(&console, options)) {
        programs_observe(&programs, &console.ui);
        game_open(&console.ui, session, &pilot);
        status = console_run(&console);
    } else {
        pilot_stop(&pilot);
        session_free(session);
        app_fail(&problems);
    }
    programs_finish(&programs);
    return status;
}

static int play(const Options *options, GameKind kind, const char *usual)
{
    Problems problems = {0};
    Map *map = store_open_map(options->store, app_operand(options, usual),
                              &problems);
    map = app_apply_cards(options, map_require(map, kind, &problems), true,
                          &problems);
    if (!map)
        return app_fail(&problems);
    Session *session =
        app_new_game(options, map, seed_for(options, map), &problems);
    return session ? app_play(options, session) : app_fail(&problems);
}

int run_play(const Options *options)
{
    return play(options, DEFENCE, SKIRMISH_FILES[0].name);
}

int run_sortie(const Options *options)
{
    return play(options, SORTIE, SORTIE_FILES[0].name);
}
