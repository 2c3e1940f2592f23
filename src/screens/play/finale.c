#include "screens/play/finale.h"

#include "screens/play/stage_picture.h"

typedef struct {
    Screen screen;
    Screen *game;
    Stage *stage;
} Finale;

static bool is_worth_seeing(const Stage *stage)
{
    for (int i = 0; i < stage->flashes.count; i++)
        if (stage->flashes.items[i].type == FLASH_BOSS_DIES)
            return shows_flashes(stage->ui);
    return false;
}

static void draw(Screen *screen, Ui *ui)
{
    Screen *game = ((Finale *)screen)->game;
    game->ops->draw(game, ui);
}

static int pace(const Screen *screen)
{
    (void)screen;
    return PACE_NORMAL;
}

static void tick(Screen *screen, Ui *ui)
{
    Stage *stage = ((Finale *)screen)->stage;
    flashes_age(&stage->flashes);
    screen->closed = !is_worth_seeing(stage);
    if (!screen->closed)
        return;
    stage_after_time_jump(stage);
    /* The page under it appears by itself only now: see ui_push. */
    ui->screens.items[ui->screens.count - 2]->ignore_keys_until =
        ui->now + SECOND;
}

void finale_push(Screen *game, Stage *stage)
{
    static const ScreenOps OPS = {.draw = draw, .pace = pace, .tick = tick};
    if (!is_worth_seeing(stage)) {
        stage_after_time_jump(stage);
        return;
    }
    Finale *finale = ui_push(stage->ui, &OPS, sizeof *finale);
    finale->game = game;
    finale->stage = stage;
}
