#include "host/who.h"

#include "host/presence.h"
#include "host/watch.h"
#include "screens/play/kinds.h"
#include "ui/widgets.h"

enum { REFRESH = 2 * SECOND };
enum { MAP_AT = 19, LEVEL_AT = 39, FIGURES_AT = 46 };

typedef struct {
    Screen screen;
    Statuses who;
    List list;
} Callers;

/* The choice stays on its player as others come and go. */
static void refresh(Screen *screen, Ui *ui)
{
    Callers *callers = (Callers *)screen;
    if (ui->last_on_top != screen)
        return;
    Statuses before = callers->who;
    callers->who = presence_list(ui->store);
    int chosen = 0;
    for (int i = 0; i < callers->who.count && before.count > 0; i++)
        if (text_same(callers->who.items[i].player,
                      before.items[callers->list.chosen].player))
            chosen = i;
    callers->list.count = callers->who.count;
    callers->list.chosen = chosen;
    ARRAY_FREE(before);
    screen->alarm = ui->now + REFRESH;
    ui->changed = true;
}

static void write_row(Pen *pen, const Status *status)
{
    const Summary *game = &status->game;
    pen_write(pen, INK_TEXT, "%s", status->player);
    pen_tab(pen, MAP_AT);
    if (status->doing == WATCHING) {
        pen_write(pen, INK_DIM, "watching %s", status->whom);
        return;
    }
    if (status->doing != PLAYING) {
        pen_write(pen, INK_DIM, "%s",
                  status->doing == IN_LOBBY ? "not in a game"
                                            : "playing, with watchers off");
        return;
    }
    Pen name = pen_column(pen, MAP_AT, LEVEL_AT - MAP_AT - 1);
    pen_write(&name, INK_TEXT, "%s", game->name);
    pen_tab(pen, LEVEL_AT);
    pen_write(pen, INK_DIM, "%s", difficulty_of(game).text);
    pen_tab(pen, FIGURES_AT);
    pen_write(pen, INK_TEXT, "%5d %6s %7s", game->wave,
              figure(game->lives).text, figure(game->score).text);
    if (status->audience > 0)
        pen_write(pen, INK_GOLD, " %9d", status->audience);
}

static void draw(Screen *screen, Ui *ui)
{
    Callers *callers = (Callers *)screen;
    Pen pen = title_bar(ui, "Who is playing");
    pen_right(&pen, INK_DIM, "%d here", callers->who.count);
    Pen keys = key_bar(ui);
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    if (callers->who.count > 0) {
        pen_write(&pen, INK_DIM, "%-*s%-*s%s", MAP_AT, " Player",
                  FIGURES_AT - MAP_AT, "Map",
                  " Wave  Lives   Score  Watchers");
        pen_next_row(&pen);
        button(ui, &keys, ACTION_SELECT, "watch");
    } else {
        pen_write(&pen, INK_TEXT, "Nobody is playing now.");
    }
    for (int i = -1; list_row(ui, &callers->list, &pen, &i);)
        write_row(&pen, &callers->who.items[i]);
    button(ui, &keys, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Callers *callers = (Callers *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    if (list_act(&callers->list, act))
        watch_open(ui, callers->who.items[callers->list.chosen].player);
}

static void close_list(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((Callers *)screen)->who);
}

void who_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU,           .draw = draw,
                                  .act = act,        .on_alarm = refresh,
                                  .on_top = refresh, .close = close_list};
    ui_push(ui, &OPS, sizeof(Callers));
}
