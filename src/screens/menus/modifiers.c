#include "screens/menus/modifiers.h"

#include "content/cards/hand.h"
#include "content/load.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Map *map;
    Extras *extras;
    ARRAY(const Card *) rows; /* the challenges, and then the modifiers */
} Picker;

static int index_of(const Extras *extras, const Card *card)
{
    for (int i = 0; i < extras->cards.count; i++)
        if (text_same(extras->cards.items[i], card->name))
            return i;
    return -1;
}

Map *extras_apply(const Extras *extras, Map *map, Problems *problems)
{
    if (!map)
        return NULL;
    if (extras->cards.count > 0)
        map_offer_cards(map);
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Card, card, map->cards)
        if (card->kind == CARD_MODIFIER && index_of(extras, card) >= 0)
            fprintf(out, "%s%s", ftell(out) > 0 ? "," : "", card->name);
    char *names = writer_close(&writer);
    map = hand_deal(
        map, (Deal){extras->challenge, *names ? names : NULL, true, NULL},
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
               : index_of(picker->extras, picker->rows.items[row]) >= 0;
}

static void toggle(void *self)
{
    Picker *picker = self;
    int row = picker->page.list.chosen;
    Extras *extras = picker->extras;
    const Card *card = picker->rows.items[row];
    int index = index_of(extras, card);
    if (is_challenge(picker, row)) {
        extras->challenge = is_on(picker, row) ? 0 : row + 1;
    } else if (index < 0) {
        ARRAY_PUSH(extras->cards, must_have(strdup(card->name)));
    } else {
        free(extras->cards.items[index]);
        ARRAY_REMOVE(extras->cards, index);
    }
}

static void write_row(const void *self, Row *row)
{
    const Picker *picker = self;
    const Card *card = picker->rows.items[row->index];
    bool on = is_on(picker, row->index);
    bool challenge = is_challenge(picker, row->index);
    Pen *name = cell_pen(row);
    pen_write(name, on ? INK_GOLD : INK_DIM, challenge ? "(%c) " : "[%c] ",
              on ? 'x' : ' ');
    pen_write(name, challenge ? INK_TITLE : INK_STRONG, "%s",
              title_of(card->name).text);
    pen_write(cell_wide(row), INK_TEXT, "%s", card->about);
    if (card->score != WHOLE)
        cell_right(row, on ? INK_GOLD : INK_DIM, "%s",
                   multiplier_of(card->score).text);
}

static Phrase hint(const void *self, int row)
{
    return phrase("%s", ((const Picker *)self)->rows.items[row]->about);
}

static void close_picker(void *self)
{
    Picker *picker = self;
    ARRAY_FREE(picker->rows);
    map_free(picker->map);
}

static const PageType PICKER = {
    .headings = {"", "Rule", "Score"},
    .write_row = write_row,
    .empty = "This map has no challenges or modifiers.",
    .row_hint = hint,
    .keys = {{ACTION_SELECT, "on or off", .run = toggle},
             {ACTION_CANCEL, "done", .run = page_close},
             {ACTION_MODIFIERS, .run = page_close}},
    .close = close_picker,
};

void modifiers_open(Ui *ui, Map *map, Extras *extras)
{
    Picker *picker = page_open(ui, &PICKER, sizeof *picker);
    picker->page.screen.map = picker->map = map;
    picker->page.type.title = map->name;
    picker->page.type.subtitle =
        map->challenges.count > 0 ? "choose one challenge, and any modifiers"
                                  : "choose any modifiers";
    picker->extras = extras;
    map_offer_cards(map);
    EACH (const Card, card, map->challenges)
        ARRAY_PUSH(picker->rows, card);
    EACH (const Card, card, map->cards)
        if (card->kind == CARD_MODIFIER)
            ARRAY_PUSH(picker->rows, card);
    picker->page.list.count = picker->rows.count;
}
