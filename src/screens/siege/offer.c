#include "screens/siege/offer.h"

#include "content/siege/plan.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "screens/siege/card_face.h"
#include "screens/siege/fronts.h"
#include "sim/defence/offer.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Game *game;
    CardPreview cards[CARD_CHOICES];
} Offering;

/* The height of the tallest card. Each is drawn off the canvas, to find it.
 */
static int card_height(const Offering *offering, Ui *ui, int width, int most)
{
    enum { LEAST = 10, FRAME = 2 };
    int rows = LEAST;
    for (int i = 0; i < CARD_CHOICES; i++) {
        Pen trial = ui_pen(ui, (Box){-width, 0, width - 2 * FRAME, most});
        card_face_draw(&trial, &offering->cards[i]);
        rows = MAX(rows, trial.y + 1);
    }
    return MIN(rows + FRAME, most);
}

static void draw_toolbox(Pen *pen, const Map *map)
{
    pen_write(pen, INK_DIM, "You have ");
    EACH (const TowerDef, def, map->towers) {
        if (def->wall)
            continue;
        facts_badge(pen, def);
        pen_write(pen, INK_TEXT, "%s ", def->name);
    }
    EACH (const PowerDef, def, map->powers)
        pen_write(pen, facts_power_ink(def), " %s", def->name);
}

static void draw_card(const Offering *offering, Ui *ui, Box box, int choice)
{
    Pen pen =
        pen_frame(&ui->canvas, ui->look, box, phrase("%d", choice + 1).text);
    card_face_draw(&pen, &offering->cards[choice]);
    ui_clickable(ui, box, ACTION_ROW, choice);
    if (choice != offering->page.list.chosen)
        return;
    for (int i = 0; i < 2; i++) {
        pen = blank_pen(
            ui,
            (Box){box.x + 1, box.y + i * (box.height - 1), box.width - 2, 1},
            INK_CHOSEN);
        pen_write(
            &pen, INK_STRONG, "  %s",
            i ? phrase("%s takes it", ui_key(ui, ACTION_SELECT).text).text
              : phrase("> %d", choice + 1).text);
    }
    ui_rest_cursor(ui, box.x + 2, box.y + 1);
}

static void draw_title(const void *self, Pen *pen)
{
    const World *world = stage_world(&((const Offering *)self)->game->stage);
    const Siege *siege = &world->map->hand.siege;
    pen_write(pen, INK_GOOD, "You won battle %d of %d", siege->battle,
              siege->battles);
    pen_right(pen, INK_LIVES, "Lives %d of %d", world->lives,
              world_starting_lives(world));
}

static void write_prize(const Ui *ui, Pen *pen, const Card *prize)
{
    Phrase news = phrase("You earned %s: %s", prize->name, prize->about);
    if (text_width(news.text) > pen_room(pen))
        news = phrase("You earned %s. Press %s to see what it does.",
                      prize->name, ui_key(ui, ACTION_CARDS).text);
    pen_write(pen, INK_GOLD, "%s", news.text);
}

static void draw_cards(const void *self, Pen *pen)
{
    const Offering *offering = self;
    Ui *ui = offering->page.ui;
    Box page = ui->layout.page;
    int width = page.width / CARD_CHOICES;
    page.height--;
    page = box_centred(page, page.width,
                       card_height(offering, ui, width, page.height));
    for (int i = 0; i < CARD_CHOICES; i++)
        draw_card(offering, ui,
                  (Box){page.x + i * width, page.y, width, page.height}, i);
    *pen = ui_pen(ui, (Box){page.x, page.y + page.height, page.width, 2});
    draw_toolbox(pen, offering->cards[0].without);
    pen_next_row(pen);
    const Card *prize =
        plan_card(offering->page.screen.map->hand.siege.front.prize);
    if (prize && !*ui->message.text)
        write_prize(ui, pen, prize);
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
    const Stage *stage = &((Offering *)self)->game->stage;
    cards_page_open(stage->ui, stage_world(stage));
}

static void close_offer(void *self)
{
    for (int i = 0; i < CARD_CHOICES; i++)
        card_preview_free(&((Offering *)self)->cards[i]);
}

static const PageType OFFER = {
    .title = "Take a card",
    .draw_title = draw_title,
    .draw_below = draw_cards,
    .keys = {{ACTION_RIGHT, "choose", .turn = page_move},
             {ACTION_NEXT, .turn = page_move},
             {ACTION_SELECT, "take", .run = take},
             {ACTION_CARDS, "your cards", .run = show_cards},
             {ACTION_CANCEL, "see the board", .run = page_close}},
    .digits = DIGITS_MOVE,
    .close = close_offer,
};

void offer_open(Game *game)
{
    const World *world = stage_world(&game->stage);
    if (offer_pending(world) == OFFER_OF_MAPS) {
        fronts_open(game);
        return;
    }
    Ui *ui = game->stage.ui;
    Offering *offering = page_open(ui, &OFFER, sizeof *offering);
    offering->game = game;
    offering->page.list.count = CARD_CHOICES;
    offering->page.screen.map = world->map;
    ui->message = (Message){0}; /* it was about the last wave */
    for (int i = 0; i < CARD_CHOICES; i++)
        offering->cards[i] =
            siege_preview_card(world, world->map->hand.siege.cards[i]);
}
