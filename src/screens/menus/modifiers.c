#include "screens/menus/modifiers.h"

#include "content/cards/hand.h"
#include "content/load.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Map *map;
    Extras *extras;
    ARRAY(const Card *) rows; /* the challenges, and then the modifiers */
    List list;
} Picker;

static int place_of(const Extras *extras, const Card *card)
{
    for (int i = 0; i < extras->cards.count; i++)
        if (text_same(extras->cards.items[i], card->name))
            return i;
    return -1;
}

Map *extras_deal(const Extras *extras, Map *map, Problems *problems)
{
    if (!map)
        return NULL;
    if (extras->cards.count > 0)
        map_offer_cards(map);
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Card, card, map->cards)
        if (card->kind == CARD_MODIFIER && place_of(extras, card) >= 0)
            fprintf(out, "%s%s", ftell(out) > 0 ? "," : "", card->name);
    char *names = writer_close(&writer);
    map =
        hand_deal(map, (Deal){extras->challenge, *names ? names : NULL, true},
                  problems);
    free(names);
    return map;
}

static bool is_challenge(const Picker *picker, int row)
{
    return row < picker->map->challenges.count;
}

static bool is_on(const Picker *picker, int row)
{
    return is_challenge(picker, row)
               ? picker->extras->challenge == row + 1
               : place_of(picker->extras, picker->rows.items[row]) >= 0;
}

static void toggle(Picker *picker, int row)
{
    Extras *extras = picker->extras;
    const Card *card = picker->rows.items[row];
    int place = place_of(extras, card);
    if (is_challenge(picker, row)) {
        extras->challenge = is_on(picker, row) ? 0 : row + 1;
    } else if (place < 0) {
        ARRAY_PUSH(extras->cards, must_have(strdup(card->name)));
    } else {
        free(extras->cards.items[place]);
        ARRAY_REMOVE(extras->cards, place);
    }
}

static void write_row(const Picker *picker, int row, Pen *pen)
{
    enum { ABOUT_AT = 21, SCORE_WIDTH = 7 };
    const Card *card = picker->rows.items[row];
    bool on = is_on(picker, row);
    bool challenge = is_challenge(picker, row);
    Pen cell = pen_column(pen, 1, ABOUT_AT - 2);
    pen_write(&cell, on ? INK_GOLD : INK_DIM, challenge ? "(%c) " : "[%c] ",
              on ? 'x' : ' ');
    pen_write(&cell, challenge ? INK_TITLE : INK_STRONG, "%s",
              title_of(card->name).text);
    cell = pen_column(pen, ABOUT_AT, pen->box.width - ABOUT_AT - SCORE_WIDTH);
    pen_write(&cell, INK_TEXT, "%s", card->about);
    if (card->score != WHOLE)
        pen_right(pen, on ? INK_GOLD : INK_DIM, "%s ",
                  multiplier_of(card->score).text);
}

static void draw(Screen *screen, Ui *ui)
{
    Picker *picker = (Picker *)screen;
    Pen pen = title_bar(ui, picker->map->name);
    pen_write(&pen, INK_DIM, "   %s",
              is_challenge(picker, 0) ? "one challenge, and any modifiers"
                                      : "any modifiers");
    pen = ui_pen(ui, ui->layout.page);
    pen.box.height -= 2;
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &picker->list, &pen, &i);)
        write_row(picker, i, &pen);
    pen = ui_pen(ui, ui->layout.preview);
    pen.box.height = 2;
    pen_wrap(&pen, INK_HINT, "%s",
             picker->rows.items[picker->list.chosen]->about);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "on or off");
    button(ui, &pen, ACTION_CANCEL, "done");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Picker *picker = (Picker *)screen;
    if (list_act(&picker->list, act))
        toggle(picker, picker->list.chosen);
    screen->closed =
        act.action == ACTION_CANCEL || act.action == ACTION_MODIFIERS;
}

static void close_picker(Screen *screen, Ui *ui)
{
    (void)ui;
    Picker *picker = (Picker *)screen;
    ARRAY_FREE(picker->rows);
    map_free(picker->map);
}

void modifiers_open(Ui *ui, Map *map, Extras *extras)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_picker};
    Picker *picker = ui_push(ui, &OPS, sizeof *picker);
    picker->screen.map = picker->map = map;
    picker->extras = extras;
    map_offer_cards(map);
    EACH (const Card, card, map->challenges)
        ARRAY_PUSH(picker->rows, card);
    EACH (const Card, card, map->cards)
        if (card->kind == CARD_MODIFIER)
            ARRAY_PUSH(picker->rows, card);
    picker->list.count = picker->rows.count;
    picker->screen.closed = picker->rows.count == 0;
}
