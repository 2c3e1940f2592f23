#include "screens/play/safety_pause.h"

#include "match/shared.h"
#include "session/safety.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Match *match;
    Screen **shown;
    bool is_last_life;
} SafetyPause;

static void draw(Screen *screen, Ui *ui)
{
    const SafetyPause *pause = (SafetyPause *)screen;
    const Match *match = pause->match;
    Pen pen = ui_pen(ui, ui->layout.message);
    pen_write(
        &pen, INK_GOLD, "%s",
        pause->is_last_life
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
        shared_request(((SafetyPause *)screen)->match,
                       (SharedRequest){.type = REQUEST_END_SAFETY_PAUSE});
    return true;
}

static void close_pause(Screen *screen, Ui *ui)
{
    (void)ui;
    *((SafetyPause *)screen)->shown = NULL;
}

void safety_pause_open(Ui *ui, Match *match, Screen **shown)
{
    static const ScreenOps OPS = {IN_GAME, .overlay = true, .draw = draw,
                                  .intercept = intercept,
                                  .close = close_pause};
    SafetyPause *pause = ui_push(ui, &OPS, sizeof *pause);
    pause->match = match;
    pause->shown = shown;
    pause->is_last_life =
        safety_last_life_is_at_stake(&match->session->world);
    *shown = &pause->screen;
    ui->message = (Message){0};
}
