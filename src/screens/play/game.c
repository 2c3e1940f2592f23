#include "screens/play/game.h"

#include "screens/play/kinds.h"

static const Genre *genre(const Game *game)
{
    return genre_of(game->stage.session->map);
}

/* The reason is said once, and then whenever there is nothing else to say. */
static void note_save(Game *game, bool saved, Problems *problems)
{
    Ui *ui = game->stage.ui;
    if (!saved && !game->unsaved) {
        ui_say_lasting(ui, INK_BAD,
                       phrase("Not saved: %s", problems->cause).text);
    } else if (saved && game->unsaved) {
        ui_say(ui, INK_GOOD, "Saving works again.");
    }
    game->unsaved = !saved;
    problems_clear(problems);
}

static bool keep(Game *game, Problems *problems)
{
    const Session *session = game->stage.session;
    if (game->trial)
        return true;
    return session->world.outcome == OPEN
               ? save_write(&game->save, session, problems)
               : save_finish(&game->save, session, problems);
}

static void save_now(Screen *screen, Ui *ui)
{
    (void)ui;
    Game *game = (Game *)screen;
    Problems problems = {0};
    screen->alarm = 0;
    note_save(game, keep(game, &problems), &problems);
}

/* Even with no delay, the loop shows a frame before the disk is asked. */
static void save_within(Game *game, int64_t delay)
{
    int64_t time = game->stage.ui->now + delay;
    if (!game->screen.alarm || time < game->screen.alarm)
        game->screen.alarm = time;
}

/* Lets the script, the bot and the prompt give what commands they have
 * ready, and then sees what has come of the game. */
static void follow_up(Game *game)
{
    Stage *stage = &game->stage;
    int logged = stage->session->log.count;
    game->piloted = pilot_steer(&game->pilot, stage->session);
    game->waiting = pilot_steer(&game->typed, stage->session);
    if (stage->session->log.count != logged)
        save_within(game, genre(game)->save_delay);
    if (stage->wave_turned)
        save_within(game, 1);
    stage->wave_turned = false;

    bool was_ended = game->ended;
    game->ended = stage_world(stage)->outcome != OPEN;
    if (game->ended && !was_ended) {
        stage->flashes.count = 0;
        stage->picked = stage->pointed = NO_TOWER;
        game->browsing = false;
        pilot_stop(&game->pilot);
        pilot_stop(&game->typed);
        save_now(&game->screen, stage->ui);
        genre(game)->open_results(game);
    }
}

bool game_do(Game *game, Command command)
{
    bool accepted = true;
    if (command.type == COMMAND_WAIT || command.type == COMMAND_RUN) {
        pilot_stop(&game->typed);
        ARRAY_PUSH(game->typed.script, command);
    } else {
        accepted = session_do(game->stage.session, command) == ACCEPTED;
    }
    if (accepted &&
        (command.type == COMMAND_UNDO || command.type == COMMAND_REWIND)) {
        stage_forget(&game->stage);
        game->stage.paused |= world_in_wave(stage_world(&game->stage));
    }
    if (accepted)
        save_within(game, genre(game)->save_delay);
    follow_up(game);
    return accepted;
}

void game_stop_waiting(Game *game)
{
    if (!game->waiting)
        return;
    pilot_stop(&game->typed);
    game->waiting = false;
    ui_say(game->stage.ui, INK_TEXT, "Stopped waiting.");
}

void game_step(Game *game)
{
    flashes_age(&game->stage.flashes);
    session_tick(game->stage.session);
    follow_up(game);
}

void game_step_back(Game *game)
{
    Stage *stage = &game->stage;
    bool was_marked = has_bit(stage->session->marks, MARK_REWOUND);
    if (!session_step_back(stage->session)) {
        ui_say(stage->ui, INK_BAD, "No tick has run yet.");
        return;
    }
    if (!was_marked)
        ui_say_lasting(stage->ui, INK_TEXT,
                       "One tick back. This game's score will be marked as "
                       "rewound.");
    stage_forget(stage);
    save_within(game, genre(game)->save_delay);
    follow_up(game);
}

static void tick(Screen *screen, Ui *ui)
{
    (void)ui;
    Game *game = (Game *)screen;
    if (!genre(game)->may_tick || genre(game)->may_tick(game))
        game_step(game);
    else
        flashes_age(&game->stage.flashes);
}

static void surface(Screen *screen, Ui *ui)
{
    (void)ui;
    Game *game = (Game *)screen;
    if (genre(game)->surface)
        genre(game)->surface(game);
}

static int pace(const Screen *screen)
{
    const Game *game = (const Game *)screen;
    const Stage *stage = &game->stage;
    bool busy = !world_is_quiet(stage_world(stage)) || game->piloted ||
                stage->flashes.count > 0;
    bool runs = game->waiting || (busy && !stage->paused);
    return runs && !game->ended ? stage->pace : 0;
}

static void halt(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    bool was_running = pace(screen) > 0;
    pilot_stop(&game->typed);
    game->waiting = false;
    game->stage.paused = true;
    if (was_running || screen->alarm)
        save_now(screen, ui);
}

static void draw_standing_message(const Game *game, Ui *ui)
{
    Pen pen = ui_pen(ui, ui->layout.message);
    const World *world = stage_world(&game->stage);
    if (game->unsaved)
        pen_write(&pen, INK_BAD,
                  "Not saved: the last try failed. Play can go on.");
    else if (game->ended)
        pen_write(&pen, INK_STRONG, "The game is %s.",
                  world->outcome == WON ? "won" : "lost");
    else
        pen_write(&pen, INK_HINT, "%s", genre(game)->advice(game).text);
}

static void draw(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    genre(game)->draw(&game->stage);
    genre(game)->draw_preview(&game->stage);
    if (!*ui->message.text)
        draw_standing_message(game, ui);
    genre(game)->draw_controls(game);
    stage_draw_inspector(&game->stage);
}

static void close_game(Screen *screen, Ui *ui)
{
    Game *game = (Game *)screen;
    Session *session = game->stage.session;
    if (game->ended && game->unsaved)
        keep(game, &ui->farewell);
    if (!game->trial && !save_close(&game->save, session, &ui->farewell))
        ui_say_lasting(ui, INK_BAD, "That game could not be saved.");
    pilot_stop(&game->pilot);
    pilot_stop(&game->typed);
    stage_stop(&game->stage);
    session_free(session);
}

static Game *push_game(Ui *ui, Session *session)
{
    static const ScreenOps OPS = {.draw = draw,
                                  .surface = surface,
                                  .pace = pace,
                                  .tick = tick,
                                  .ring = save_now,
                                  .halt = halt,
                                  .close = close_game};
    Game *game = ui_push(ui, &OPS, sizeof *game);
    game->ops = OPS;
    game->ops.scope = genre_of(session->map)->scope;
    game->ops.act = genre_of(session->map)->act;
    game->screen.ops = &game->ops;
    game->screen.map = session->map;
    game->screen.played = session;
    stage_start(&game->stage, ui, session);
    game->stage.playable = true;
    game->stage.pause = genre(game)->pause;

    Problems ignored = {0}; /* the score screen reports them */
    Scores scores;
    scores_load_own(ui->store, &scores, &ignored);
    game->newcomer = !scores_know_player(&scores, ui->store->player);
    game->stage.best = scores_best(&scores, ui->store->player, session->map,
                                   session->world.difficulty)
                           .score;
    scores_free(&scores);
    problems_clear(&ignored);
    return game;
}

Game *game_open(Ui *ui, Session *session, const Pilot *pilot)
{
    Game *game = push_game(ui, session);
    save_begin(&game->save, ui->store, session);
    if (pilot)
        game->pilot = *pilot;
    if (genre(game)->begin)
        genre(game)->begin(game);
    save_within(game, 1);
    follow_up(game);
    return game;
}

Game *game_reopen(Ui *ui, Session *session, const Save *save)
{
    Game *game = push_game(ui, session);
    game->save = *save;
    game->stage.paused = true;
    follow_up(game);
    return game;
}

uint64_t game_fresh_seed(const Map *map)
{
    /* The daily is the same for everyone, forks and all. */
    if (strncmp(map->id, "daily:", strlen("daily:")) == 0)
        return 1;
    return (uint64_t)time(NULL);
}

void game_open_map(Ui *ui, Map *map, Difficulty difficulty)
{
    game_open(ui, session_new(map, difficulty, game_fresh_seed(map)), NULL);
}

void game_open_trial(Ui *ui, Map *map, Difficulty difficulty)
{
    push_game(ui, session_new(map, difficulty, game_fresh_seed(map)))->trial =
        true;
}

void game_leave(Game *game)
{
    game->screen.closed = true;
    if (!game->trial)
        ui_go_home(game->stage.ui);
}
