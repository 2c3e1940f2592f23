#include "screens/siege/offer.h"

#include "base/plural.h"
#include "content/siege/plan.h"
#include "screens/siege/card_face.h"
#include "screens/siege/region.h"
#include "screens/siege/run_page.h"
#include "sim/defence/offer.h"
#include "words/siege.h"

/* A choice as the page shows it. */
typedef struct {
    const RunChoice *choice;
    Face face;
    const char *why_gone; /* NULL while it is in the open offer */
} Item;

typedef struct {
    RunPage base;
    Phrase title, subtitle;
    ARRAY(Item) items;
} OfferPage;

static int chosen_of(const OfferPage *page)
{
    return page->base.page.list.chosen;
}

static bool has_choice(const void *self)
{
    return chosen_of(self) != NO_ROW;
}

/* Side by side. */

enum { CARDS_MAX = 3, CARD_ROWS = 17 };

/* The chosen card is lifted, and its frame takes its colour. */
static void draw_card(const OfferPage *page, Box box, int index)
{
    Ui *ui = page->base.page.ui;
    const Face *face = &page->items.items[index].face;
    bool is_chosen = index == chosen_of(page);
    ui_clickable(ui, box, ACTION_ROW, index);
    box.y -= is_chosen;
    Pen pen = pen_frame(&ui->canvas, ui->look, box, figure(index + 1).text);
    face_draw_tall(&pen, face);
    if (!is_chosen)
        return;
    for (int i = 0; i < 2; i++) {
        Box edge = {box.x + 1, box.y + i * (box.height - 1), box.width - 2,
                    1};
        pen = blank_pen(ui, edge, INK_CHOSEN);
        pen_write(
            &pen, INK_STRONG, " %s",
            i ? phrase("%s takes it", ui_key(ui, ACTION_SELECT).text).text
              : phrase("> %d", index + 1).text);
    }
    ui_rest_cursor(ui, box.x + 1, box.y);
}

/* A choice with nothing to show, such as taking no card, is only a row. */
static void draw_plain_choice(const OfferPage *page, Pen pen, int index)
{
    const Face *face = &page->items.items[index].face;
    ui_clickable(page->base.page.ui, pen_row(&pen), ACTION_ROW, index);
    if (index == chosen_of(page))
        mark_choice(pen);
    pen.x += 2;
    pen_write(&pen, INK_STRONG, "%d %s  ", index + 1, face->title.text);
    pen_write(&pen, INK_GOLD, "%s", face->terms.text);
}

static void draw_spread(const void *self, Pen *pen)
{
    const OfferPage *page = self;
    const RunOffer *offer = page->base.offer;
    int cards = MIN(page->items.count, CARDS_MAX);
    cards -= *offer->choices.items[cards - 1].about != '\0';
    int width = pen->box.width / CARDS_MAX;
    int rows = CARD_ROWS + (pen->box.height > CARD_ROWS + 5) * 2;
    Box all = box_centred(pen->box, cards * width, rows + 4);
    for (int i = 0; i < cards; i++)
        draw_card(page, (Box){all.x + i * width, all.y + 1, width, rows}, i);
    pen->y = all.y + 1 + rows;
    if (cards < page->items.count)
        draw_plain_choice(page, *pen, cards);
    pen_next_row(pen);
    write_sentences(
        *pen, INK_HINT,
        has_choice(page) &&
                *page->items.items[chosen_of(page)].face.numbers.text
            ? page->items.items[chosen_of(page)].face.numbers
            : phrase_offer_text(offer));
    run_page_write_toolbox(&page->base);
}

/* In a list. */

static void draw_scene(void *self, Pen *pen)
{
    const OfferPage *page = self;
    const RunOffer *offer = page->base.offer;
    Pen text = *pen;
    text.y--;
    picture_draw_beside(&text, CARD_PICTURE_ROWS,
                        STOP_NAMES[run_stop(&page->base.run)->kind]);
    Phrase words = phrase_offer_text(offer);
    text.y += rows_wrapped(words.text, text.box.width) < CARD_PICTURE_ROWS;
    pen_wrap(&text, INK_TEXT, "%s", words.text);
    pen->y = MAX(pen->y + CARD_PICTURE_ROWS, text.y + 1);
}

/* What improving a card would do, with the facts first. */
static Phrase gist_of(const Face *face)
{
    if (face->card->kind != CARD_RELIC)
        return phrase("%s", plan_improvement(face->card)->about);
    return *face->numbers.text ? face->numbers : face->use;
}

static void write_row(const void *self, Row *row)
{
    const Item *item = &((const OfferPage *)self)->items.items[row->index];
    const RunChoice *choice = item->choice;
    const Face *face = &item->face;
    cell_right(row, INK_DIM, "%d", row->index + 1);
    cell(row,
         choice->too_dear || item->why_gone ? INK_DIM
         : *choice->about                   ? INK_STRONG
                                            : face_ink(face),
         "%s%s", *choice->improves && !*choice->about ? "Improve " : "",
         *choice->about ? choice->about : face->title.text);
    if (item->why_gone)
        cell(row, INK_DIM, "%s", item->why_gone);
    else if (*choice->improves && !*choice->about)
        cell_to_end(row, INK_TEXT, "%s", gist_of(face).text);
    else
        cell(row, choice->too_dear ? INK_BAD : INK_GOLD,
             choice->too_dear ? "(%s)" : "%s", face->terms.text);
    if (!*choice->about && !*choice->improves)
        pen_write(cell_wide(row), INK_DIM, "%s", face->about.text);
}

static void draw_chosen(const void *self, Pen *pen)
{
    const OfferPage *page = self;
    if (has_choice(page))
        face_draw_wide(pen, &page->items.items[chosen_of(page)].face, NULL);
    else
        pen_wrap(pen, INK_HINT, "Move to a choice to see what it does.");
    run_page_write_toolbox(&page->base);
}

/* Both. */

static void take(void *self)
{
    OfferPage *page = self;
    const Item *item = &page->items.items[chosen_of(page)];
    const RunChoice *choice = item->choice;
    int lacks = -choice->coins - page->base.run.siege.coins;
    if (item->why_gone)
        ui_say(page->base.page.ui, INK_BAD, "That is no longer on offer.");
    else if (!choice->too_dear)
        run_page_take(&page->base,
                      (int)(choice - page->base.offer->choices.items));
    else if (lacks > 0)
        ui_say(page->base.page.ui, INK_BAD, "You need %s.",
               counted(lacks, "more coin").text);
    else
        ui_say(page->base.page.ui, INK_BAD,
               "That would cost your last life.");
}

static bool has_map(const void *self)
{
    return ((const RunPage *)self)->run.siege.stops.count > 0;
}

static void show_map(void *self)
{
    region_open(((RunPage *)self)->game);
}

static void close_offer(void *self)
{
    ARRAY_FREE(((OfferPage *)self)->items);
    run_page_close(self);
}

#define OFFER_KEYS \
    {ACTION_SELECT, "take", .run = take, .when = has_choice}, \
        {ACTION_CARDS, "your cards", .run = run_page_show_cards}, \
        {ACTION_NEXT, "map", .run = show_map, .when = has_map}, \
    { \
        ACTION_CANCEL, "board", .run = page_close \
    }

#define OFFER_PAGE \
    .draw_title = run_page_draw_title, .digits = DIGITS_MOVE, \
    .close = close_offer

static const PageType SPREAD = {
    OFFER_PAGE, .draw_below = draw_spread,
    .keys = {{ACTION_RIGHT, "choose", .turn = page_move}, OFFER_KEYS}};

static const PageType STALL = {OFFER_PAGE,
                               .draw_above = draw_scene,
                               .write_row = write_row,
                               .draw_below = draw_chosen,
                               .footer_rows = CARD_PICTURE_ROWS,
                               .keys = {OFFER_KEYS}};

static Item *item_named(OfferPage *page, const char *name)
{
    EACH (Item, item, page->items)
        if (text_same(item->choice->name, name))
            return item;
    ARRAY_PUSH(page->items, (Item){0});
    return ARRAY_LAST(page->items);
}

/* A market makes a new offer after each purchase, in a new order. Its rows
 * must stay where they were, so this goes through all the offers since its
 * stock came. Cards come first, whether or not the run can pay for them. */
static void list_stock(OfferPage *page)
{
    const World *world = page->base.world;
    const RunOffer *offers = world->map->hand.siege.offers.items;
    int open = offers_answered(world), first = open;
    while (first > 0 && offers[first - 1].what == OFFER_OF_MARKET &&
           text_same(offer_answer(world, first - 1)->then, "market"))
        first--;
    EACH (const RunChoice, choice, offers[first].choices)
        if (*choice->gains)
            ARRAY_PUSH(page->items, (Item){.choice = choice});
    for (int i = first; i <= open; i++)
        EACH (const RunChoice, choice, offers[i].choices)
            *item_named(page, choice->name) = (Item){
                choice, .why_gone = i == open ? NULL
                                    : choice == offer_answer(world, i)
                                        ? (*choice->gains ? "sold" : "done")
                                        : "no use now"};
}

static void list_items(OfferPage *page)
{
    const RunPage *run = &page->base;
    if (run->offer->what == OFFER_OF_MARKET)
        list_stock(page);
    else
        EACH (const RunChoice, choice, run->offer->choices)
            ARRAY_PUSH(page->items, (Item){.choice = choice});
    EACH (Item, item, page->items) {
        const Card *card = plan_card(item->choice->gains);
        if (!item->why_gone)
            item->face = face_of_choice(run->world, run->battle, run->offer,
                                        item->choice);
        else if (card)
            item->face = face_of_card(card);
    }
}

/* A new veteran with no upgrade is no better than any other tower. So there
 * may be only one choice worth making, and then it is made without asking. */
static bool take_only_veteran(Game *game, const RunOffer *offer)
{
    int best = 0, worthy = 0;
    for (int i = 0; i < offer->choices.count; i++) {
        const RunChoice *choice = &offer->choices.items[i];
        const Veteran *each = &choice->veteran;
        if (each->tiers[0] || each->tiers[1] || choice->coins ||
            text_same(each->name,
                      game->screen.map->hand.siege.veteran.name)) {
            best = i;
            worthy++;
        }
    }
    Veteran veteran = offer->choices.items[best].veteran;
    if (worthy > 1 ||
        !game_do(game, (Command){COMMAND_TAKE, .value = best + 1}))
        return false;
    ui_say(game->stage.ui, INK_GOLD,
           "%s is your veteran: it will be the first %s that you build.",
           veteran.name, veteran.tower);
    return true;
}

/* Nothing is chosen at first, so an Enter or a click that was meant for the
 * page before takes nothing. */
void offer_open(Game *game)
{
    const RunOffer *offer = offer_pending(stage_world(&game->stage));
    if (offer->what == OFFER_OF_MAPS) {
        region_open(game);
        return;
    }
    if (offer->what == OFFER_OF_VETERANS && take_only_veteran(game, offer))
        return;
    bool is_spread =
        offer->what == OFFER_OF_CARDS || offer->what == OFFER_OF_VETERANS;
    OfferPage *page =
        run_page_open(game, is_spread ? &SPREAD : &STALL, sizeof *page);
    list_items(page);
    page->title = phrase_offer_title(offer);
    if (offer->coins)
        page->subtitle =
            phrase("You win %s", counted(offer->coins, "coin").text);
    page->base.page.type.title = page->title.text;
    page->base.page.type.subtitle = page->subtitle.text;
    page->base.page.list = (List){page->items.count, .chosen = NO_ROW};
}
