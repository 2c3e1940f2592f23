#include "screens/play/cards_page.h"

#include "content/cards/keys.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Deck cards;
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

void card_write_cells(Row *row, const Card *card)
{
    cell(row, card_ink(card), "%s", title_of(card->name).text);
    cell(row, INK_TEXT, "%s", card->about);
}

Phrase card_hint(const Card *card)
{
    return phrase("%s (%s): %s", title_of(card->name).text,
                  CARD_KIND_NAMES[card->kind], card->about);
}

static void write_row(const void *self, Row *row)
{
    card_write_cells(row,
                     &((const CardsPage *)self)->cards.items[row->index]);
}

static Phrase hint(const void *self, int row)
{
    return card_hint(&((const CardsPage *)self)->cards.items[row]);
}

static void close_cards(void *self)
{
    ARRAY_FREE(((CardsPage *)self)->cards);
}

static const PageType CARDS = {
    .title = "Cards in play",
    .write_row = write_row,
    .row_hint = hint,
    .keys = {{ACTION_CANCEL, "back", .run = page_close},
             {ACTION_CARDS, .run = page_close}},
    .close = close_cards,
};

void cards_page_open(Ui *ui, const World *world)
{
    Deck cards = siege_cards_held(world);
    if (cards.count == 0) {
        ui_say(ui, INK_BAD, "No card is in play.");
        return;
    }
    for (int rank = 1; rank <= world->map->hand.siege.rank; rank++)
        ARRAY_PUSH(cards, *plan_rank(rank));
    CardsPage *page = page_open(ui, &CARDS, sizeof *page);
    page->cards = cards;
    page->page.screen.map = world->map;
    page->page.type.note = world->map->name;
    page->page.list.count = cards.count;
}
