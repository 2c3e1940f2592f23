#include "screens/menus/more.h"

#include "ui/widgets.h"

typedef struct {
    Screen screen;
    const MenuItem *items;
    List list;
} More;

static void draw_logo(Pen *pen)
{
    static const char *const LOGO[][2] = {
        {"+---------------+", "▄▀▀ █  ▄▀▄ ▄▀ █ ▄▀"},
        {"|  G L A C I S  |", "█ █ █  █▀█ █  █ ▀▄"},
        {"+---------------+", " ▀▀ ▀▀ ▀ ▀  ▀ ▀ ▀"}};
    for (int i = 0; i < LENGTH(LOGO); i++) {
        pen_next_row(pen);
        pen_write(pen, INK_GOLD, "%s", LOGO[i][pen->look.unicode]);
    }
    pen->y++;
    pen_next_row(pen);
}

Pen menu_pen(Ui *ui)
{
    Pen pen = ui_pen(ui, ui->layout.side);
    pen_paper(&pen, pen.box, INK_PAPER);
    pen = side_pen(ui);
    draw_logo(&pen);
    return pen;
}

static void draw(Screen *screen, Ui *ui)
{
    More *more = (More *)screen;
    Pen pen = menu_pen(ui);
    for (int i = -1; list_row(ui, &more->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s", more->items[i].label);
    pen = ui_pen(ui, ui->layout.preview);
    pen_paper(&pen, pen.box, INK_PAPER);
    pen_write(&pen, INK_HINT, "%s", more->items[more->list.chosen].about);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    More *more = (More *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    if (list_act(&more->list, act))
        more->items[more->list.chosen].open(ui);
}

void more_open(Ui *ui, const MenuItem *items, int count)
{
    static const ScreenOps OPS = {IN_MENU, .overlay = true, .draw = draw,
                                  .act = act};
    More *more = ui_push(ui, &OPS, sizeof *more);
    more->items = items;
    more->list.count = count;
}
