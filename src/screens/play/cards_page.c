#include "screens/play/cards_page.h"

#include "content/siege/plan.h"
#include "match/siege.h"
#include "screens/siege/card_face.h"
#include "store/story.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Deck cards;
    Run run;
    Story *story; /* of the map's pack, or NULL */
} CardsPage;

static Face face_at(const CardsPage *page, int row)
{
    const Card *card = &page->cards.items[row];
    Face face = face_of_card(card);
    if (run_has_improved(&page->run, card->name)) {
        face.title = phrase("%s+", face.title.text);
        face.use = phrase_improvement(card);
    }
    return face;
}

static void write_row(const void *self, Row *row)
{
    Face face = face_at(self, row->index);
    face_write_cells(row, &face);
}

static void draw_chosen(const void *self, Pen *pen)
{
    const CardsPage *page = self;
    Face face = face_at(page, page->page.list.chosen);
    face_draw_wide(pen, &face, page->story);
}

static void close_cards(void *self)
{
    CardsPage *page = self;
    ARRAY_FREE(page->cards);
    run_free(&page->run);
    story_free(page->story);
}

static const PageType CARDS = {
    .title = "Cards in play",
    .write_row = write_row,
    .draw_below = draw_chosen,
    .footer_rows = CARD_PICTURE_ROWS,
    .keys = {{ACTION_CANCEL, "back", .run = page_close},
             {ACTION_CARDS, .run = page_close}},
    .close = close_cards,
};

void cards_page_open(Ui *ui, const World *world)
{
    const Map *map = world->map;
    Deck cards = siege_cards_held(world);
    if (cards.count == 0) {
        ui_say(ui, INK_BAD, "No card is in play.");
        return;
    }
    for (int rank = 1; rank <= map->hand.siege.rank; rank++)
        ARRAY_PUSH(cards, *plan_rank(rank));
    CardsPage *page = page_open(ui, &CARDS, sizeof *page);
    page->cards = cards;
    if (map_mode(map)->drafts_cards)
        page->run = run_now(world);
    page->story = store_open_story(ui->store, map);
    page->page.screen.map = map;
    page->page.type.note = phrase("%s", map->name);
    page->page.list.count = cards.count;
}
