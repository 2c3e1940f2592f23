#include "screens/siege/offer.h"

#include "screens/play/cards_page.h"
#include "screens/siege/card_face.h"
#include "sim/defence/offer.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Game *game;
} Offering;

static const World *world_of(const Offering *offering)
{
    return stage_world(&offering->game->stage);
}

static const RunChoice *choice_of(const Offering *offering, int index)
{
    return &offer_pending(world_of(offering))->choices.items[index];
}

static void write_row(const void *self, Row *row)
{
    const RunChoice *choice = choice_of(self, row->index);
    cell(row, INK_STRONG, "%d %s", row->index + 1,
         title_of(choice->name).text);
    cell(row, INK_TEXT, "%s", choice->about);
    cell(row, INK_GOLD, "%+d coins, %+d lives", choice->coins, choice->lives);
}

static void draw_card(const void *self, Pen *pen)
{
    const RunChoice *choice =
        choice_of(self, ((const Page *)self)->list.chosen);
    CardPreview preview = siege_preview(world_of(self), choice);
    if (*preview.card.name)
        card_face_draw(pen, &preview);
    card_preview_free(&preview);
}

static void take(void *self)
{
    Offering *offering = self;
    page_close(offering);
    game_do(offering->game,
            (Command){COMMAND_TAKE, .value = offering->page.list.chosen + 1});
}

static void show_cards(void *self)
{
    cards_page_open(((Page *)self)->ui, world_of(self));
}

static const PageType OFFER = {
    .title = "Choose",
    .write_row = write_row,
    .draw_below = draw_card,
    .keys = {{ACTION_SELECT, "take", .run = take},
             {ACTION_CARDS, "your cards", .run = show_cards},
             {ACTION_CANCEL, "see the board", .run = page_close}},
    .digits = DIGITS_MOVE,
};

void offer_open(Game *game)
{
    Offering *offering = page_open(game->stage.ui, &OFFER, sizeof *offering);
    offering->game = game;
    const RunOffer *offer = offer_pending(world_of(offering));
    offering->page.list.count = offer_size(offer);
    offering->page.type.intro = *offer->text ? offer->text : NULL;
    offering->page.screen.map = world_of(offering)->map;
    game->stage.ui->message = (Message){0}; /* it was about the last wave */
}
