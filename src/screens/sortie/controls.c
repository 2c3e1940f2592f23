/* The controls of Sortie, the arcade mode. They turn keys and the mouse into
 * commands, and pause to let the player get ready. */
#include "screens/play/menu.h"
#include "screens/sortie/sortie.h"
#include "sim/sortie/rules.h"
#include "ui/widgets.h"

/* How long the screen holds the game still, in ticks. */
enum {
    HOLD_FOR_LEVEL = 2 * TICKS_PER_SECOND,
    HOLD_FOR_HIT = TICKS_PER_SECOND / 2,
    HOLD_FOR_RETURN = TICKS_PER_SECOND, /* from a menu or the help */
};

/* A held key repeats. Only a change of heading goes into the log. */
static void set_heading(Game *game, Tile heading)
{
    if (!tile_equal(heading, stage_world(&game->stage)->ship.heading))
        game_do(game, (Command){COMMAND_MOVE, .tile = heading});
}

/* Ends a nudge that has had its tick, or steers toward the mouse. */
static void steer(Game *game)
{
    Steering *steering = &game->steering;
    const World *world = stage_world(&game->stage);
    Tile way = tile_sub(steering->mouse, world->ship.bound);
    if (steering->follows) {
        set_heading(game, (Tile){sign(way.x), sign(way.y)});
    } else if (steering->stop_at && world->tick >= steering->stop_at) {
        steering->stop_at = 0;
        set_heading(game, (Tile){0, 0});
    }
}

static void on_top(Game *game)
{
    game->steering.hold = MAX(game->steering.hold, HOLD_FOR_RETURN);
}

static bool is_new_level(const Game *game)
{
    return game->steering.level !=
           sortie_level_number(stage_world(&game->stage));
}

static bool may_tick(Game *game)
{
    Steering *steering = &game->steering;
    const World *world = stage_world(&game->stage);
    if (is_new_level(game) && world->enemies.count == 0)
        steering->hold = HOLD_FOR_LEVEL;
    else if (world->lives < steering->lives)
        steering->hold = HOLD_FOR_HIT;
    steering->level = sortie_level_number(world);
    steering->lives = world->lives;
    if (steering->hold > 0) {
        steering->hold--;
        return false;
    }
    steer(game);
    return true;
}

static void pull_trigger(Game *game)
{
    const Ship *ship = &stage_world(&game->stage)->ship;
    if (!ship->trigger && !ship->auto_fire)
        game_do(game, (Command){.type = COMMAND_FIRE});
}

static void fly(Game *game, Action action)
{
    static const Tile HEADINGS[] = {
        {0, -1},  {0, 1},  {-1, 0}, {1, 0},         /* straight */
        {-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}, /* diagonal; stop */
        {0, -1},  {0, 1},  {-1, 0}, {1, 0}};        /* nudges */
    bool nudges = action >= ACTION_NUDGE_UP;
    game->steering.follows = false;
    game->steering.stop_at = nudges ? stage_world(&game->stage)->tick + 1 : 0;
    set_heading(game, HEADINGS[action - ACTION_FLY_UP]);
}

/* A click fires, and from then on the ship follows the mouse. */
static void point(Game *game, Act act)
{
    game->steering.mouse = board_tile_at(&game->stage.board, act.x, act.y);
    game->steering.follows |= act.clicked;
    if (act.clicked)
        pull_trigger(game);
}

/* False for an act that is not about the ship. */
static bool pilot_ship(Game *game, Act act)
{
    bool on = !stage_world(&game->stage)->ship.auto_fire;
    if (act.action >= ACTION_FLY_UP && act.action <= ACTION_NUDGE_RIGHT)
        fly(game, act.action);
    else if (act.action == ACTION_TILE)
        point(game, act);
    else if (act.action == ACTION_FIRE)
        pull_trigger(game);
    else if (act.action == ACTION_AUTO_FIRE)
        game_do(game, (Command){COMMAND_AUTO, .value = on});
    else
        return false;
    /* A key for the ship ends a pause, unless the inspector is open. */
    if (!act.pointing && !game->stage.inspector.open)
        game->stage.paused = false;
    return true;
}

static void answer_act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Game *game = (Game *)screen;
    if (!act.pointing)
        game_stop_waiting(game);
    if (act.pointing && game->stage.paused)
        return;
    act = stage_inspect(&game->stage, act);
    if (act.action == ACTION_STEP_BACK) {
        game_step_back(game);
    } else if (act.action == ACTION_COMMAND) {
        game_ask_command(game);
    } else if (act.action == ACTION_MENU || act.action == ACTION_CANCEL) {
        (game->match.ended ? sortie_results_open : game_menu_open)(game);
    } else if (game->match.ended) {
        if (act.action == ACTION_FIRE)
            sortie_results_open(game);
    } else if (act.action == ACTION_STEP) {
        steer(game);
        game_step(game);
    } else if (!pilot_ship(game, act)) {
        stage_act(&game->stage, act);
    }
}

static void write_centred(Pen *pen, Ink ink, Phrase words)
{
    pen->x += MAX(pen->box.width - text_width(words.text), 0) / 2;
    pen_write(pen, ink, "%s", words.text);
    pen_next_row(pen);
}

/* What is new in the level that is about to begin, or "". */
static Phrase news_of(const World *world)
{
    int number = sortie_level_number(world);
    EACH (const TowerDef, gun, world->map->towers)
        if (gun->level == number && number > 1)
            return phrase("New gun: %s", gun->name);
    if (sortie_haste(world))
        return phrase("Lap %d: %d%% faster", sortie_lap(world) + 1,
                      sortie_haste(world) / 10);
    return phrase("Get ready");
}

static void draw_card(const Game *game)
{
    enum { CARD_WIDTH = 30, CARD_HEIGHT = 5 };
    Ui *ui = game->stage.ui;
    const World *world = stage_world(&game->stage);
    Box sky = game->stage.board.box;
    sky.height = sky.height * 2 / 3;
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        box_centred(sky, CARD_WIDTH, CARD_HEIGHT), "");
    write_centred(&pen, INK_GOLD,
                  phrase("L E V E L   %d", sortie_level_number(world)));
    write_centred(&pen, INK_STRONG, phrase("%s", sortie_level(world)->name));
    write_centred(&pen, INK_HINT, news_of(world));
}

static void draw_keys(const Game *game)
{
    const Stage *stage = &game->stage;
    Ui *ui = stage->ui;
    const World *world = stage_world(stage);
    if (world->enemies.count == 0 && world->kills == 0 &&
        !game->match.ended && (game->steering.hold || is_new_level(game)) &&
        !stage->inspector.open)
        draw_card(game);
    Pen pen = key_bar(ui);
    if (game->match.ended) {
        button(ui, &pen, ACTION_FIRE, "results");
    } else {
        button(ui, &pen, ACTION_FIRE, "fire");
        button(ui, &pen, ACTION_AUTO_FIRE, "auto-fire");
        button(ui, &pen, ACTION_STOP, "stop");
        button(ui, &pen, ACTION_SORTIE_PAUSE,
               stage->paused ? "resume" : "pause");
    }
    button(ui, &pen, ACTION_MENU, "menu");
    button(ui, &pen, ACTION_INSPECT, "inspect");
}

static Phrase with_keys(const Ui *ui, const char *text)
{
    char *named = with_key_names(text, &ui->keymap);
    Phrase result = phrase("%s", named);
    free(named);
    return result;
}

static Phrase advice(const Game *game)
{
    enum { NEWS_POINTS = 100 }; /* reaching the goal is news for this long */
    const Ui *ui = game->stage.ui;
    const World *world = stage_world(&game->stage);
    int goal = world->map->arcade.goal;
    if (game->stage.paused)
        return with_keys(ui, "Paused. {sortie_pause} resumes.");
    if (world->ship.safe)
        return phrase("Hit! You are safe while the ship is in brackets.");
    if (world->stars && world->score < goal + NEWS_POINTS)
        return phrase("%d points! That is a score to be proud of.", goal);
    if (!ui->settings.hints || game->match.pilot_waits || world->wave > 2)
        return (Phrase){""};
    if (world->wave == 2)
        return with_keys(
            ui, "{sortie_up_left} {sortie_up_right} {sortie_down_left} "
                "{sortie_down_right} fly diagonally; {sortie_nudge_left} "
                "{sortie_nudge_down} {sortie_nudge_up} {sortie_nudge_right} "
                "nudge the ship by one tile.");
    return with_keys(ui,
                     "Tap {sortie_left} or {sortie_right}, and the ship "
                     "flies on until you turn it or press {sortie_stop}.");
}

const Controls SORTIE_CONTROLS = {.on_top = on_top,
                                  .may_tick = may_tick,
                                  .act = answer_act,
                                  .draw_keys = draw_keys,
                                  .advice = advice};
