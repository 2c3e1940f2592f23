#include "screens/siege/offer.h"

#include "content/siege/plan.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "screens/siege/card_face.h"
#include "screens/siege/fronts.h"
#include "sim/defence/offer.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Game *game;
    Appraisal cards[CARD_CHOICES];
    int chosen;
} Offering;

/* The rows of the tallest, found by drawing each off the canvas. */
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
    if (choice != offering->chosen)
        return;
    for (int i = 0; i < 2; i++) {
        pen = ui_pen(ui, (Box){box.x + 1, box.y + i * (box.height - 1),
                               box.width - 2, 1});
        pen_paper(&pen, pen.box, INK_CHOSEN);
        pen_write(
            &pen, INK_STRONG, "  %s",
            i ? phrase("%s takes it", ui_key(ui, ACTION_SELECT).text).text
              : phrase("%d", choice + 1).text);
    }
    ui_rest_cursor(ui, box.x + 2, box.y + 1);
}

static void draw(Screen *screen, Ui *ui)
{
    const Offering *offering = (Offering *)screen;
    const World *world = stage_world(&offering->game->stage);
    const Siege *siege = &world->map->hand.siege;
    Pen pen = title_bar(ui, "Take a card");
    pen_write(&pen, INK_GOOD, "   Battle %d of %d is won", siege->battle,
              siege->battles);
    pen_right(&pen, INK_LIVES, "Lives %d of %d", world->lives,
              world_starting_lives(world));
    Box page = ui->layout.page;
    int width = page.width / CARD_CHOICES;
    page.height--;
    page = box_centred(page, page.width,
                       card_height(offering, ui, width, page.height));
    for (int i = 0; i < CARD_CHOICES; i++)
        draw_card(offering, ui,
                  (Box){page.x + i * width, page.y, width, page.height}, i);
    pen = ui_pen(ui, (Box){page.x, page.y + page.height, page.width, 2});
    draw_toolbox(&pen, offering->cards[0].without);
    pen_next_row(&pen);
    const Card *prize = plan_card(siege->front.prize);
    if (prize && !*ui->message.text)
        pen_write(&pen, INK_GOLD, "You earned %s: %s", prize->name,
                  prize->about);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_LEFT, "");
    button(ui, &pen, ACTION_RIGHT, "choose");
    button(ui, &pen, ACTION_SELECT, "take");
    button(ui, &pen, ACTION_CARDS, "your cards");
    button(ui, &pen, ACTION_CANCEL, "see the board");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Offering *offering = (Offering *)screen;
    Game *game = offering->game;
    if (act.action == ACTION_CARDS)
        cards_page_open(ui, stage_world(&game->stage));
    if (choice_act(&offering->chosen, CARD_CHOICES, act)) {
        screen->closed = true;
        game_do(game, (Command){COMMAND_TAKE, .value = offering->chosen + 1});
    }
    screen->closed |= act.action == ACTION_CANCEL;
}

static void close_offer(Screen *screen, Ui *ui)
{
    (void)ui;
    for (int i = 0; i < CARD_CHOICES; i++)
        appraisal_free(&((Offering *)screen)->cards[i]);
}

void offer_open(Game *game)
{
    static const ScreenOps OPS = {IN_GAME, .draw = draw, .act = act,
                                  .close = close_offer};
    const World *world = stage_world(&game->stage);
    if (offer_pending(world) == OFFER_OF_MAPS) {
        fronts_open(game);
        return;
    }
    Ui *ui = game->stage.ui;
    Offering *offering = ui_push(ui, &OPS, sizeof *offering);
    offering->game = game;
    offering->screen.map = world->map;
    ui->message = (Message){0}; /* of the last wave's pay */
    for (int i = 0; i < CARD_CHOICES; i++)
        offering->cards[i] =
            siege_appraise(world, world->map->hand.siege.cards[i]);
}
