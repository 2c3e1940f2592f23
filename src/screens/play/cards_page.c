#include "screens/play/cards_page.h"

#include "content/cards/keys.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Deck cards;
    List list;
} CardsPage;

Ink card_ink(const Card *card)
{
    switch (card->kind) {
    case CARD_RELIC: return INK_GOLD;
    case CARD_CURSE: return INK_BAD;
    case CARD_TOWER: return INK_GOOD;
    case CARD_POWER: return INK_HINT;
    default: return INK_STRONG;
    }
}

void card_write_row(Pen *pen, const Card *card)
{
    enum { NAME_WIDTH = 12 };
    int start = pen->x - pen->box.x;
    pen_write(pen, card_ink(card), "%s", title_of(card->name).text);
    pen_tab(pen, start + NAME_WIDTH);
    pen_write(pen, INK_TEXT, "%s", card->about);
}

void card_write_foot(Pen *pen, const Card *card)
{
    enum { ROWS = 3 };
    pen->box.height -= ROWS;
    Box box = {pen->box.x, pen->box.y + pen->box.height, pen->box.width,
               ROWS};
    Pen foot = pen_start(pen->canvas, pen->look, box);
    pen_rule(&foot);
    pen_wrap(&foot, INK_HINT, "%s, a %s. %s", title_of(card->name).text,
             CARD_KIND_NAMES[card->kind], card->about);
}

static void draw(Screen *screen, Ui *ui)
{
    CardsPage *page = (CardsPage *)screen;
    Pen pen = title_bar(ui, "Cards in play");
    pen_right(&pen, INK_DIM, "%s", screen->map->name);
    pen = ui_pen(ui, ui->layout.page);
    card_write_foot(&pen, &page->cards.items[page->list.chosen]);
    for (int i = -1; list_row(ui, &page->list, &pen, &i);)
        card_write_row(&pen, &page->cards.items[i]);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    screen->closed =
        act.action == ACTION_CANCEL || act.action == ACTION_CARDS;
    list_act(&((CardsPage *)screen)->list, act);
}

static void close_page(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((CardsPage *)screen)->cards);
}

void cards_page_open(Ui *ui, const World *world)
{
    static const ScreenOps OPS = {IN_GAME, .draw = draw, .act = act,
                                  .close = close_page};
    Deck cards = siege_cards_held(world);
    if (cards.count == 0) {
        ui_say(ui, INK_BAD, "No card is in play.");
        return;
    }
    for (int rank = 1; rank <= world->map->hand.siege.rank; rank++)
        ARRAY_PUSH(cards, *plan_rank(rank));
    CardsPage *page = ui_push(ui, &OPS, sizeof *page);
    page->screen.map = world->map;
    page->cards = cards;
    page->list.count = cards.count;
}
