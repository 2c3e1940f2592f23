#include "screens/menus/medals.h"

#include "base/plural.h"
#include "ui/page.h"

typedef struct {
    Page page;
    const MapList *maps;
} MedalPage;

static void write_row(const void *self, Row *row)
{
    const MapList *maps = ((const MedalPage *)self)->maps;
    const MapItem *item = &maps->items.items[row->index];
    const PackAct *act = map_list_act(maps, row->index);
    cell(row, INK_TITLE, "%s",
         act && act->first == row->index ? act->name : "");
    cell(row, item->locked ? INK_DIM : INK_TEXT, "%s", item->name);
    if (item->kind == ITEM_PACK)
        return;
    for (int i = 0; i < DIFFICULTIES; i++)
        pen_meter(cell_pen(row), INK_GOLD, GLYPH_STAR, item->medals.stars[i],
                  STARS);
    Pen *pen = cell_pen(row);
    for (int i = 0; i < item->challenges; i++) {
        pen->x += i > 0 ? 2 : 0;
        pen_meter(pen, INK_GOOD, GLYPH_PIP, item->medals.challenges[i],
                  DIFFICULTIES);
    }
}

static void draw_totals(const void *self, Pen *pen)
{
    int stars = 0, all_stars = 0, challenges = 0, all_challenges = 0;
    EACH (const MapItem, item, ((const MedalPage *)self)->maps->items) {
        for (int i = 0; i < DIFFICULTIES; i++)
            stars += item->medals.stars[i];
        all_stars += item->kind == ITEM_PACK ? 0 : DIFFICULTIES * STARS;
        for (int i = 0; i < item->challenges; i++)
            challenges += item->medals.challenges[i] > 0;
        all_challenges += item->challenges;
    }
    if (all_challenges == 0)
        pen_right(pen, INK_GOLD, "%d of %d stars", stars, all_stars);
    else
        pen_right(pen, INK_GOLD, "%d of %d stars, %d of %s", stars, all_stars,
                  challenges, counted(all_challenges, "challenge").text);
}

static const PageType MEDALS = {
    .title = "Medals",
    .draw_title = draw_totals,
    .headings = {"", "Map", "Easy", "Normal", "Hard", "Challenges"},
    .write_row = write_row,
    .hint = "Each medal is for one difficulty, and counts for the easier "
            "ones too.",
    .keys = {{ACTION_CANCEL, "back", .run = page_close},
             {ACTION_MEDALS, .run = page_close}},
};

void medals_open(Ui *ui, const MapList *maps)
{
    MedalPage *page = page_open(ui, &MEDALS, sizeof *page);
    page->maps = maps;
    page->page.list = (List){maps->items.count, .chosen = maps->suggested};
}
