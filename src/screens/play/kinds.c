#include "screens/play/kinds.h"

#include "screens/menus/help.h"
#include "screens/play/hints.h"
#include "screens/play/hud.h"
#include "screens/play/results.h"
#include "screens/play/sidebar.h"
#include "screens/sortie/controls.h"
#include "screens/sortie/hud.h"
#include "screens/sortie/results.h"

static void draw_defence(Stage *stage)
{
    hud_draw_status(stage);
    stage_draw(stage);
    sidebar_draw(stage);
}

/* A script was written for waves that wait to be called. */
static void begin_defence(Game *game)
{
    Session *session = game->stage.session;
    if (game->stage.ui->settings.auto_start && session->marks == 0)
        session_do(session, (Command){.type = COMMAND_AUTO, .value = 1});
}

static Phrase advise_defence(const Game *game)
{
    const Ui *ui = game->stage.ui;
    if (game->stage.paused)
        return phrase("Paused. You can still build; %s resumes.",
                      ui_key(ui, ACTION_PAUSE).text);
    return ui->settings.hints && !game->piloted
               ? hint_for(&game->stage, game->newcomer)
               : (Phrase){""};
}

static const Genre DEFENCE_GENRE = {
    .round = "wave",
    .stars = 3,
    .winnable = true,
    .scope = IN_GAME,
    .pause = ACTION_PAUSE,
    .save_delay = SECOND,
    .commands =
        "build TOWER X Y, upgrade X Y a, sell X Y, wave, wait N, run...",
    .draw = draw_defence,
    .draw_preview = hud_draw_preview,
    .begin = begin_defence,
    .act = game_act,
    .draw_controls = game_draw_keys,
    .advice = advise_defence,
    .open_results = results_open,
    .pages = (const char *const[]){"keys", "how to play", "towers", "enemies",
                                   NULL},
    .write_rules = help_write_defence};

/* Its commands never stop, and waiting for the disk would be felt. */
static const Genre SORTIE_GENRE = {
    .round = "level",
    .stars = 1,
    .scope = IN_SORTIE,
    .pause = ACTION_SORTIE_PAUSE,
    .save_delay = 30 * SECOND,
    .commands = "move DX DY, fire, auto on|off, wait N, run",
    .draw = sortie_hud_draw,
    .draw_preview = sortie_hud_draw_preview,
    .surface = sortie_surface,
    .may_tick = sortie_may_tick,
    .act = sortie_act,
    .draw_controls = sortie_draw_controls,
    .advice = sortie_advice,
    .open_results = sortie_results_open,
    .pages = (const char *const[]){"keys", "how to play", NULL},
    .write_rules = help_write_sortie};

const Genre *const GENRES[GAME_KINDS] = {
    [DEFENCE] = &DEFENCE_GENRE, [SORTIE] = &SORTIE_GENRE};

const char *difficulty_of(const Summary *game)
{
    return GENRES[game->kind]->winnable ? DIFFICULTY_NAMES[game->difficulty]
                                        : "";
}

Phrase billing_of(const Summary *game)
{
    const char *difficulty = difficulty_of(game);
    return phrase("%s%s%s", game->name, *difficulty ? ", on " : "",
                  difficulty);
}
