#include "screens/together/ladder_page.h"

#include "store/ladder.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Ladder ladder;
    List list;
} LadderPage;

static void draw(Screen *screen, Ui *ui)
{
    LadderPage *page = (LadderPage *)screen;
    Pen pen = title_bar(ui, "The versus ladder");
    pen_right(&pen, INK_DIM, "Elo, from %d, of matches between people",
              FIRST_RATING);
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    if (page->ladder.count == 0)
        pen_wrap(&pen, INK_TEXT, "No two people have finished a match yet.");
    else
        pen_write(&pen, INK_DIM, "%-24s%6s %6s %6s %6s", "       Player",
                  "Rating", "Won", "Drawn", "Lost");
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &page->list, &pen, &i);) {
        const Rung *rung = &page->ladder.items[i];
        pen_write(&pen, INK_TEXT, "%4d  %-17s%6.0f %6d %6d %6d", i + 1,
                  rung->player, rung->rating, rung->won, rung->drawn,
                  rung->lost);
    }
    pen = key_bar(ui);
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    screen->closed = act.action == ACTION_CANCEL;
    list_act(&((LadderPage *)screen)->list, act);
}

static void close_page(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((LadderPage *)screen)->ladder);
}

void ladder_page_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_page};
    LadderPage *page = ui_push(ui, &OPS, sizeof *page);
    page->ladder = ladder_load(ui->store);
    page->list.count = page->ladder.count;
    for (int i = 0; i < page->ladder.count; i++)
        if (text_same(page->ladder.items[i].player, ui->store->player))
            page->list.chosen = i;
}
