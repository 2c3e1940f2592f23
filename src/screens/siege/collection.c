#include "screens/siege/collection.h"

#include "content/siege/plan.h"
#include "screens/siege/card_face.h"
#include "store/career.h"
#include "ui/page.h"

typedef struct {
    Card card; /* its name and rule are hidden until the player has seen it */
    bool has_won;
} Entry;

typedef struct {
    Page page;
    ARRAY(Entry) entries;
    int seen, won;
} Collection;

static void draw_title(const void *self, Pen *pen)
{
    const Collection *collection = self;
    pen_right(pen, INK_DIM, "You have seen %d of %d, and won with %d",
              collection->seen, collection->entries.count, collection->won);
}

static void write_row(const void *self, Row *row)
{
    const Entry *entry =
        &((const Collection *)self)->entries.items[row->index];
    pen_meter(cell_pen(row), INK_GOLD, GLYPH_STAR, entry->has_won, 1);
    Face face = face_of_card(&entry->card);
    face_write_cells(row, &face);
}

static void draw_chosen(const void *self, Pen *pen)
{
    const Collection *collection = self;
    Face face = face_of_card(
        &collection->entries.items[collection->page.list.chosen].card);
    face_draw_wide(pen, &face, NULL);
}

static void close_collection(void *self)
{
    ARRAY_FREE(((Collection *)self)->entries);
}

static const PageType COLLECTION = {
    .title = "The cards of Siege",
    .draw_title = draw_title,
    .write_row = write_row,
    .draw_below = draw_chosen,
    .footer_rows = CARD_PICTURE_ROWS,
    .keys = {{ACTION_CANCEL, "back", .run = page_close}},
    .close = close_collection,
};

/* The cards that the player has seen come first. */
static void add(Collection *collection, const Career *career,
                const Card *card)
{
    Entry entry = {*card, career_has(career, FACT_WON_WITH, card->name)};
    bool is_seen = career_has(career, FACT_MET, card->name);
    if (!is_seen)
        entry.card = (Card){"?", "Not seen yet.", .kind = card->kind,
                            .rarity = card->rarity, .offered = true};
    int row = is_seen ? collection->seen++ : collection->entries.count;
    ARRAY_INSERT(collection->entries, row, entry);
    collection->won += entry.has_won;
}

void collection_open(Ui *ui)
{
    Collection *collection = page_open(ui, &COLLECTION, sizeof *collection);
    Career career = career_load(ui->store);
    EACH (const Card, card, siege_plan()->game->cards)
        if (card_is_drafted(card) && card->offered)
            add(collection, &career, card);
    names_free(&career);
    collection->page.list.count = collection->entries.count;
}
