#include "screens/play/game.h"

#include "bot/sites.h"
#include "content/load.h"
#include "screens/menus/commanders.h"
#include "screens/play/mode_screen.h"
#include "screens/play/sidebar.h"
#include "screens/story/scene_page.h"
#include "session/safety.h"
#include "session/trace.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "ui/dialog.h"
#include "words/refusals.h"

static Phrase why_unsaved(const Match *match)
{
    return phrase("Not saved: %s", match->save_errors.cause);
}

/* Gives the queue's orders in turn, as far as the gold goes. */
static void buy_orders(Game *game)
{
    Stage *stage = &game->stage;
    const World *world = stage_world(stage);
    while (stage->orders.count > 0 &&
           !order_must_wait(world, stage->orders.items->command)) {
        Command command = stage->orders.items->command;
        Refusal why = command_check(world, command);
        if (why != ACCEPTED) {
            ui_say(stage->ui, INK_BAD, "Dropped from the queue. %s",
                   phrase_refusal(world, command, why).text);
            orders_cancel_tile(&stage->orders, command.tile);
        } else if (match_do(&game->match, command)) {
            ARRAY_REMOVE(stage->orders, 0);
        } else {
            return; /* a shared game limits how fast commands may come */
        }
    }
}

/* Scenes are for one person who plays by hand. A script, a bot or another
 * player would have to wait for them. */
static void play_new_scenes(Game *game, int scenes)
{
    const Stage *stage = &game->stage;
    const Map *map = stage->session->map;
    const Match *match = &game->match;
    if (match_is_shared(match) || match_is_trial(match) ||
        !marks_are_by_hand(stage->session->marks))
        return;
    scene_page_open_unseen(stage->ui, stage->story, map, scenes);
}

/* The cause of a failed save is shown the first time, and at the game's end.
 */
void game_show_news(Game *game)
{
    Match *match = &game->match;
    Stage *stage = &game->stage;
    bool ends = match_take_news(match, MATCH_ENDED);
    if (match_take_news(match, MATCH_SAVE_FAILED) &&
        (match->failures == 1 || ends))
        ui_say_lasting(stage->ui, INK_BAD, "%s", why_unsaved(match).text);
    if (match_take_news(match, MATCH_SAVE_RECOVERED))
        ui_say(stage->ui, INK_GOOD, "Saving works again.");
    if (match_take_news(match, MATCH_WENT_BACK)) {
        stage_after_time_jump(stage);
        stage->paused |= world_in_wave(stage_world(stage));
    }
    if (match_take_news(match, MATCH_NEXT_BATTLE)) {
        stage_put_back(stage);
        stage_after_time_jump(stage);
        game->screen.map = match->session->map;
        sites_suggest_first(stage_world(stage), &stage->cursor);
        stage->paused = false;
        stage->pace = PACE_NORMAL;
    }
    bool offers = match_take_news(match, MATCH_OFFER) &&
                  offer_is_open(stage_world(stage));
    if (ends || offers) {
        stage_put_back(stage);
        stage->orders.count = 0;
        game->browsing = false;
        mode_screen(game->screen.map)->open_results(game);
        if (stage_world(stage)->outcome == WON)
            play_new_scenes(game, SCENES_AT_WIN);
        finale_push(game);
    }
    buy_orders(game);
    game->screen.alarm = MAX(match_save_time(match, stage->ui->now), 0);
}

static void save_now(Screen *screen, Ui *ui)
{
    (void)ui;
    match_save(screen->played);
    game_show_news((Game *)screen);
}

bool game_is_empty_handed(const Game *game)
{
    return game->stage.picked == NO_TOWER && !stage_is_aiming(&game->stage) &&
           !game->browsing && !game->stage.pinned;
}

bool game_is_decided(const Game *game)
{
    return game->match.ended || offer_is_open(stage_world(&game->stage));
}

bool game_do(Game *game, Command command)
{
    bool accepted = match_do(&game->match, command);
    game_show_news(game);
    return accepted;
}

void game_stop_waiting(Game *game)
{
    if (match_stop_waiting(&game->match))
        ui_say(game->stage.ui, INK_TEXT, "Stopped waiting.");
}

void game_step(Game *game)
{
    flashes_age(&game->stage.flashes);
    match_tick(&game->match);
    game_show_news(game);
}

void game_step_back(Game *game)
{
    Stage *stage = &game->stage;
    bool was_marked = has_bit(stage->session->marks, MARK_REWOUND);
    if (!match_step_back(&game->match))
        ui_say(stage->ui, INK_BAD,
               map_mode(stage->session->map)->bans_going_back
                   ? "This game never goes back in time."
               : stage_world(stage)->tick ? "That tick ran under other rules."
                                          : "No tick has run yet.");
    else if (!was_marked)
        ui_say_lasting(stage->ui, INK_TEXT,
                       "One tick back. This game's score will be marked as "
                       "rewound.");
    game_show_news(game);
}

int64_t game_idle_time(const Game *game)
{
    const Ui *ui = game->stage.ui;
    const Pilot *pilot = &game->match.pilot;
    if (!ui->settings.safety_pause || pilot->script.count > 0 || pilot->think)
        return 0;
    return ui->now - MAX(ui->last_input, game->opened_at);
}

void game_pause_for_safety(Game *game)
{
    match_save(&game->match);
    game_show_news(game);
    safety_pause_open(game);
    ui_call_player(game->stage.ui);
}

static void tick(Screen *screen, Ui *ui)
{
    (void)ui;
    Game *game = (Game *)screen;
    const World *world = stage_world(&game->stage);
    if (game->controls->may_tick && !game->controls->may_tick(game))
        flashes_age(&game->stage.flashes);
    else if (safety_ticks_allowed(world, 1, game_idle_time(game)) == 1)
        game_step(game);
    else
        game_pause_for_safety(game);
}

static void on_top(Screen *screen, Ui *ui)
{
    (void)ui;
    Game *game = (Game *)screen;
    game->is_asking_to_leave = false;
    if (game->controls->on_top)
        game->controls->on_top(game);
}

static int pace(const Screen *screen)
{
    const Match *match = screen->played;
    const Stage *stage = &((const Game *)screen)->stage;
    /* A shared game has its own clock. Ours only finishes its last flashes.
     */
    if (match_is_shared(match))
        return !stage->ui->has_shared_clock && !stage->paused &&
                       stage->flashes.count > 0
                   ? PACE_NORMAL
                   : 0;
    bool busy = !world_is_quiet(stage_world(stage)) || match->pilot_waits ||
                stage->flashes.count > 0;
    bool runs = match->player_waits || (busy && !stage->paused);
    return runs && !match->ended ? stage->pace : 0;
}

static void on_suspend(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    bool was_running = pace(screen) > 0 || ui->has_shared_clock;
    match_stop_waiting(&game->match);
    game->stage.paused = true;
    if (game->controls->on_suspend)
        game->controls->on_suspend(game);
    if (was_running || screen->alarm)
        save_now(screen, ui);
}

static void draw_default_message(const Game *game, Ui *ui)
{
    Pen pen = ui_pen(ui, ui->layout.message);
    if (game->match.failures > 0)
        pen_write(&pen, INK_BAD,
                  "Not saved: the last save failed. You can keep playing.");
    else if (game->match.ended)
        pen_write(&pen, INK_STRONG, "The game is %s.",
                  OUTCOME_NAMES[outcome_for(stage_world(&game->stage),
                                            game->stage.seat)]);
    else
        pen_write(&pen, INK_HINT, "%s", game->controls->advice(game).text);
}

static void draw(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    mode_screen(screen->map)->draw(&game->stage);
    mode_screen(screen->map)->draw_preview(&game->stage);
    if (!*ui->message.text)
        draw_default_message(game, ui);
    game->controls->draw_keys(game);
    stage_draw_inspector(&game->stage);
}

static Topic topic(const Screen *screen)
{
    return details_topic(&((const Game *)screen)->stage);
}

static void start_next(Ui *ui, Session *session, void *context)
{
    (void)context;
    game_push(ui, session, match_fresh_save(ui->store, session), NULL);
    ui_say_lasting(ui, INK_HINT, "%s", session->map->about);
}

static void leave(void *self, int where)
{
    Game *game = self;
    Ui *ui = game->stage.ui;
    const Match *match = &game->match;
    int difficulty =
        match->session->world.difficulty - (where == LEAVE_FOR_EASIER);
    game->screen.closed = where != LEAVE_NOT;
    if (where == LEAVE_PROGRAM)
        ui_quit(ui);
    if ((where == LEAVE_FOR_HOME && !match_is_trial(match)) ||
        where == LEAVE_FOR_PACK)
        ui_go_home(ui);
    if (where == LEAVE_FOR_PACK)
        mode_screen(game->screen.map)
            ->open_pack(ui, match->session->map, (Difficulty)difficulty);
    if (where == LEAVE_FOR_ANOTHER && game->controls->play_again) {
        game->controls->play_again(game);
        return;
    }
    Session *session = where == LEAVE_FOR_ANOTHER || where == LEAVE_FOR_EASIER
                           ? match_again(match, (Difficulty)difficulty)
                       : where == LEAVE_FOR_NEXT ? match_next(match)
                                                 : NULL;
    if (session && where == LEAVE_FOR_NEXT)
        commanders_choose(ui, session, start_next, NULL);
    else if (session && mode_screen(session->map)->open_another)
        mode_screen(session->map)->open_another(ui, session);
    else if (session)
        game_push(ui, session, match_fresh_save(match->save.store, session),
                  NULL)
            ->stage.pace = game->stage.pace;
}

/* Asks before the player leaves a game that can't be saved. If they try to
 * leave again while that question is open, it lets them. */
static bool ask_if_unsaved(Game *game, int where)
{
    Match *match = &game->match;
    if (game->is_asking_to_leave || match->session->log.count == 0 ||
        match_save(match))
        return false;
    game->is_asking_to_leave = true;
    Dialog *dialog = dialog_open(game->stage.ui, game, "Not saved",
                                 why_unsaved(match).text, leave);
    dialog_add(dialog, LEAVE_NOT, "Back to the game");
    dialog_add(dialog, where, "Leave, and lose what is not saved");
    return true;
}

static bool confirm_quit(Screen *screen, Ui *ui)
{
    (void)ui;
    return ask_if_unsaved((Game *)screen, LEAVE_PROGRAM);
}

void game_leave(Game *game, Leaving where)
{
    if (!ask_if_unsaved(game, (int)where))
        leave(game, (int)where);
}

static void close_game(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    if (game->controls->close)
        game->controls->close(game);
    stage_stop(&game->stage);
    if (!match_close(screen->played, &ui->exit_errors))
        ui_say_lasting(ui, INK_BAD, "That game could not be saved.");
}

static void load_own_scores(Game *game, const Store *store)
{
    const World *world = stage_world(&game->stage);
    Scores scores;
    /* The score screen reports any problems. */
    scores_load_own(store, &scores, IGNORE_PROBLEMS);
    game->is_new_player = !scores_know_player(&scores, store->player);
    game->stage.best =
        scores_best(&scores, store->player, world->map, world->difficulty);
    scores_free(&scores);
}

Game *game_prepare(Ui *ui, const Controls *controls, Session *session)
{
    static const ScreenOps OPS = {.draw = draw,
                                  .on_top = on_top,
                                  .pace = pace,
                                  .tick = tick,
                                  .on_alarm = save_now,
                                  .on_suspend = on_suspend,
                                  .confirm_quit = confirm_quit,
                                  .topic = topic,
                                  .close = close_game};
    const ModeScreen *mode = mode_screen(session->map);
    Game *game = ui_push(ui, &OPS, sizeof *game);
    game->controls = controls;
    game->opened_at = ui->now;
    game->ops = OPS;
    game->ops.scope = mode->scope;
    game->ops.act = controls->act;
    game->screen.ops = &game->ops;
    game->screen.map = session->map;
    game->screen.played = &game->match;
    stage_start(&game->stage, ui, session);
    game->stage.playable = true;
    game->stage.pause = mode->pause;
    load_own_scores(game, ui->store);
    /* A game lasts long, and needs none of what was read to start it. */
    map_forget_standard();
    memory_give_back();
    return game;
}

Game *game_push(Ui *ui, Session *session, Save save, const Pilot *pilot)
{
    const Controls *controls = mode_screen(session->map)->controls;
    Game *game = game_prepare(ui, controls, session);
    session_keep_snapshots(session);
    match_start(&game->match, session, save, pilot);
    if (controls->begin && save.store && !save.on_disk)
        controls->begin(game);
    if (session->world.wave == 0)
        play_new_scenes(game, SCENES_AT_START);
    game_show_news(game);
    return game;
}
