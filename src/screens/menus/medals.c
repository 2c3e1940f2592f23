#include "screens/menus/medals.h"

#include "ui/widgets.h"

enum { NAME_AT = 20, STARS_AT = 38, COLUMN = 8 };

typedef struct {
    Screen screen;
    const MapList *maps;
    List list;
} MedalPage;

static void write_row(const MapList *maps, int index, Pen *pen)
{
    const Offered *item = &maps->items.items[index];
    const PackAct *act = map_list_act(maps, index);
    Pen cell = pen_column(pen, 1, NAME_AT - 2);
    if (act && act->first == index)
        pen_write(&cell, INK_TITLE, "%s", act->name);
    cell = pen_column(pen, NAME_AT, STARS_AT - NAME_AT - 1);
    pen_write(&cell, item->locked ? INK_DIM : INK_TEXT, "%s", item->name);
    if (item->kind == OFFER_PACK)
        return;
    for (int i = 0; i < DIFFICULTIES; i++) {
        pen_tab(pen, STARS_AT + i * COLUMN);
        pen_meter(pen, INK_GOLD, GLYPH_STAR, item->medals.stars[i], STARS);
    }
    for (int i = 0; i < item->challenges; i++) {
        pen_tab(pen, STARS_AT + DIFFICULTIES * COLUMN + i * COLUMN * 3 / 4);
        pen_meter(pen, INK_GOOD, GLYPH_PIP, item->medals.challenges[i],
                  DIFFICULTIES);
    }
}

static void write_totals(const MapList *maps, Pen *pen)
{
    int stars = 0, most = 0, challenges = 0, set = 0;
    EACH (const Offered, item, maps->items) {
        for (int i = 0; i < DIFFICULTIES; i++)
            stars += item->medals.stars[i];
        most += item->kind == OFFER_PACK ? 0 : DIFFICULTIES * STARS;
        for (int i = 0; i < item->challenges; i++)
            challenges += item->medals.challenges[i] > 0;
        set += item->challenges;
    }
    pen_right(pen, INK_GOLD, "%d of %d stars%s", stars, most,
              set ? phrase(", %d of %d challenges", challenges, set).text
                  : "");
}

static void draw(Screen *screen, Ui *ui)
{
    MedalPage *page = (MedalPage *)screen;
    Pen pen = title_bar(ui, "Medals");
    write_totals(page->maps, &pen);
    pen = ui_pen(ui, ui->layout.page);
    for (int i = 0; i <= DIFFICULTIES; i++) {
        pen_tab(&pen, STARS_AT + i * COLUMN);
        pen_write(&pen, INK_DIM, "%s",
                  i < DIFFICULTIES ? title_of(DIFFICULTY_NAMES[i]).text
                                   : "Challenges");
    }
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &page->list, &pen, &i);)
        write_row(page->maps, i, &pen);
    pen = ui_pen(ui, ui->layout.message);
    pen_write(&pen, INK_HINT,
              "A medal counts for the easier difficulties too. A challenge "
              "has one for each.");
    pen = key_bar(ui);
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    list_act(&((MedalPage *)screen)->list, act);
    screen->closed =
        act.action == ACTION_CANCEL || act.action == ACTION_MEDALS;
}

void medals_open(Ui *ui, const MapList *maps)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act};
    MedalPage *page = ui_push(ui, &OPS, sizeof *page);
    page->maps = maps;
    page->list = (List){maps->items.count, maps->suggested, 0};
}
