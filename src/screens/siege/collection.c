#include "screens/siege/collection.h"

#include "content/siege/plan.h"
#include "screens/play/cards_page.h"
#include "store/career.h"
#include "ui/widgets.h"

typedef struct {
    Card card; /* with neither name nor rule, until it has been met */
    bool has_won;
} Specimen;

typedef struct {
    Screen screen;
    ARRAY(Specimen) all;
    int met, won;
    List list;
} Collection;

static void draw(Screen *screen, Ui *ui)
{
    Collection *collection = (Collection *)screen;
    Pen pen = title_bar(ui, "The cards of Siege");
    pen_right(&pen, INK_DIM, "%d of %d met, and %d won with", collection->met,
              collection->all.count, collection->won);
    pen = ui_pen(ui, ui->layout.page);
    card_write_foot(&pen,
                    &collection->all.items[collection->list.chosen].card);
    for (int i = -1; list_row(ui, &collection->list, &pen, &i);) {
        const Specimen *each = &collection->all.items[i];
        pen_meter(&pen, INK_GOLD, GLYPH_STAR, each->has_won, 1);
        pen.x++;
        card_write_row(&pen, &each->card);
    }
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    screen->closed = act.action == ACTION_CANCEL;
    list_act(&((Collection *)screen)->list, act);
}

static void close_collection(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((Collection *)screen)->all);
}

/* Those that have been met come first. */
static void add(Collection *collection, const Career *career,
                const Card *card)
{
    Specimen specimen = {*card,
                         career_has(career, FACT_WON_WITH, card->name)};
    bool is_met = career_has(career, FACT_MET, card->name);
    if (!is_met)
        specimen.card = (Card){"?", "Not yet met.", .kind = card->kind};
    int place = is_met ? collection->met++ : collection->all.count;
    ARRAY_INSERT(collection->all, place, specimen);
    collection->won += specimen.has_won;
}

void collection_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_collection};
    Collection *collection = ui_push(ui, &OPS, sizeof *collection);
    Career career = career_load(ui->store);
    EACH (const Card, card, siege_plan()->game->cards)
        if (card_is_drafted(card))
            add(collection, &career, card);
    names_free(&career);
    collection->list.count = collection->all.count;
}
