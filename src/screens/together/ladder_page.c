#include "screens/together/ladder_page.h"

#include "store/ladder.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Ladder ladder;
} LadderPage;

static void write_row(const void *self, Row *row)
{
    const LadderEntry *entry =
        &((const LadderPage *)self)->ladder.items[row->index];
    cell_right(row, INK_DIM, "%d", row->index + 1);
    cell(row, INK_TEXT, "%s", entry->player);
    cell_right(row, INK_STRONG, "%.0f", entry->rating);
    cell_right(row, INK_TEXT, "%d", entry->won);
    cell_right(row, INK_TEXT, "%d", entry->drawn);
    cell_right(row, INK_TEXT, "%d", entry->lost);
}

static void close_ladder(void *self)
{
    ARRAY_FREE(((LadderPage *)self)->ladder);
}

static const PageType LADDER = {
    .title = "The versus ladder",
    .headings = {"Place", "Player", "Rating", "Won", "Drawn", "Lost"},
    .write_row = write_row,
    .empty = "No two people have finished a match yet.",
    .hint = "A win raises your rating. Matches against bots don't count.",
    .keys = {{ACTION_CANCEL, "back", .run = page_close}},
    .close = close_ladder,
};

void ladder_page_open(Ui *ui)
{
    LadderPage *page = page_open(ui, &LADDER, sizeof *page);
    page->ladder = ladder_load(ui->store);
    page->page.list.count = page->ladder.count;
    for (int i = 0; i < page->ladder.count; i++)
        if (text_same(page->ladder.items[i].player, ui->store->player))
            page->page.list.chosen = i;
}
