/* The two screens that hold a game still: the finale and the safety pause. */
#include "match/shared.h"
#include "screens/play/game.h"
#include "screens/play/stage_picture.h"
#include "session/safety.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Game *game;
} Pause;

static Screen *push(Game *game, const ScreenOps *ops)
{
    Pause *pause = ui_push(game->stage.ui, ops, sizeof *pause);
    pause->game = game;
    return &pause->screen;
}

/* A game often ends with a boss's death. The finale delays the results for a
 * second, so that the player can see it. */

static bool is_worth_seeing(const Stage *stage)
{
    for (int i = 0; i < stage->flashes.count; i++)
        if (stage->flashes.items[i].type == FLASH_BOSS_DIES)
            return shows_flashes(stage->ui);
    return false;
}

static void draw_game(Screen *screen, Ui *ui)
{
    Screen *game = &((Pause *)screen)->game->screen;
    game->ops->draw(game, ui);
}

static int pace(const Screen *screen)
{
    (void)screen;
    return PACE_NORMAL;
}

static void tick(Screen *screen, Ui *ui)
{
    Stage *stage = &((Pause *)screen)->game->stage;
    flashes_age(&stage->flashes);
    screen->closed = !is_worth_seeing(stage);
    if (!screen->closed)
        return;
    stage_after_time_jump(stage);
    /* The page under it appears by itself only now: see ui_push. */
    ui->screens.items[ui->screens.count - 2]->ignore_keys_until =
        ui->now + SECOND;
}

void finale_push(Game *game)
{
    static const ScreenOps OPS = {
        .draw = draw_game, .pace = pace, .tick = tick};
    if (is_worth_seeing(&game->stage))
        push(game, &OPS);
    else
        stage_after_time_jump(&game->stage);
}

/* The safety pause is what a player finds when the game has paused itself to
 * save a life. session/safety.h has the rule. */

static void draw(Screen *screen, Ui *ui)
{
    const Match *match = &((Pause *)screen)->game->match;
    Pen pen = ui_pen(ui, ui->layout.message);
    pen_write(
        &pen, INK_GOLD, "%s",
        safety_last_life_is_at_stake(&match->session->world)
            ? "Paused: your last life is about to go, and you seemed to be "
              "away."
            : "Paused: a life is about to go, and you seemed to be away.");
    pen = blank_pen(ui, ui->layout.keys, INK_BAR);
    pen_write(&pen, INK_STRONG, " Any key");
    pen_write(&pen, INK_TEXT, " plays on.  %s",
              match->failures > 0     ? "The game could not be saved."
              : match_is_trial(match) ? ""
                                      : "The game is saved.");
}

static bool intercept(Screen *screen, Ui *ui, Input input)
{
    (void)ui;
    screen->closed = input.type == INPUT_KEY || input.type == INPUT_CLICK ||
                     input.type == INPUT_RIGHT_CLICK;
    if (screen->closed)
        shared_request(&((Pause *)screen)->game->match,
                       (SharedRequest){.type = REQUEST_END_SAFETY_PAUSE});
    return true;
}

static void close_pause(Screen *screen, Ui *ui)
{
    (void)ui;
    ((Pause *)screen)->game->safety_pause = NULL;
}

void safety_pause_open(Game *game)
{
    static const ScreenOps OPS = {IN_GAME, .overlay = true, .draw = draw,
                                  .intercept = intercept,
                                  .close = close_pause};
    game->safety_pause = push(game, &OPS);
    game->stage.ui->message = (Message){0};
}
