#include "screens/play/waves_page.h"

#include "base/plural.h"
#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "ui/page.h"
#include "words/land.h"
#include "words/parties.h"
#include "words/phrases.h"

typedef struct {
    Page page;
    const World *world; /* it doesn't change while this is open */
    Parties parties;
} WavesPage;

/* A ! marks a wave before which the board changes. */
static void write_number(Pen *pen, const World *world, const Party *party)
{
    int wave = party->wave;
    pen_write(pen, wave > world->wave ? INK_STRONG : INK_DIM, "%2d", wave);
    if (party->has_new_board)
        pen_put(pen, INK_GOLD, '!');
    if (wave == world->wave + 1)
        pen_write(pen, INK_GOLD, " next");
}

static void write_row(const void *self, Row *row)
{
    const WavesPage *page = self;
    const World *world = page->world;
    const Party *party = &page->parties.items[row->index];
    const EnemyDef *def = party_def(world->map, party);
    Ink ink = party->wave < world->wave ? INK_DIM : INK_TEXT;
    Pen *pen = cell_pen(row);
    if (row->is_top || party->is_first)
        write_number(pen, world, party);
    pen = cell_pen(row);
    pen_write(pen, ink, "%3s ", figure(party->count).text);
    facts_enemy_badge(pen, def);
    pen_write(pen, def->boss ? INK_BAD : ink, "%s",
              noun_for(party->count, def->name).text);
    cell_right(row, ink, "%s", party_health(party).text);
    cell_right(row, ink, "%s", def->armour ? figure(def->armour).text : "");
    cell(row, ink, "%s", phrase_resistances(def, " ").text);
    cell(row, ink, "%s%s", party_gate(world->map, party).text,
         def->flies ? ", air" : "");
}

static void draw_note(const void *self, Pen *pen)
{
    const WavesPage *page = self;
    const Map *map = page->world->map;
    const Party *party = &page->parties.items[page->page.list.chosen];
    const EnemyDef *def = party_def(map, party);
    Phrase traits = phrase_traits(map, def);
    if (party->has_new_board)
        pen_wrap(pen, INK_GOLD, "! %s", phrase_change(map, party->wave).text);
    pen_write(pen, INK_STRONG, "%s ", title_of(def->name).text);
    pen_wrap(pen, INK_TEXT, "%s", *traits.text ? traits.text : def->about);
    pen_wrap(pen, INK_GOOD, "%s", advice_against(map, def).text);
}

static void open_codex(void *self)
{
    Ui *ui = ((Page *)self)->ui;
    ui->toggle_help(ui);
}

static Topic topic(const Screen *screen)
{
    const WavesPage *page = (const WavesPage *)screen;
    return (Topic){TOPIC_ENEMY,
                   page->parties.items[page->page.list.chosen].kind};
}

static void close_waves(void *self)
{
    ARRAY_FREE(((WavesPage *)self)->parties);
}

static const PageType WAVES = {
    .title = "Waves",
    .headings = {"Wave", "Enemies", "Health", "Armour", "Resists", "From"},
    .write_row = write_row,
    .draw_below = draw_note,
    .footer_rows = 3,
    .keys = {{ACTION_SELECT, "details", .run = open_codex},
             {ACTION_CANCEL, "back", .run = page_close},
             {ACTION_WAVES, .run = page_close}},
    .close = close_waves,
    .screen.topic = topic,
};

void waves_page_open(Ui *ui, const World *world)
{
    Parties parties = parties_of_game(world);
    if (parties.count == 0) {
        ui_say(ui, INK_BAD, "This game has no waves.");
        return;
    }
    WavesPage *page = page_open(ui, &WAVES, sizeof *page);
    page->world = world;
    page->parties = parties;
    page->page.type.note = phrase("%s, on %s", world->map->name,
                                  DIFFICULTY_NAMES[world->difficulty]);
    List *list = &page->page.list;
    list->count = parties.count;
    list->chosen = MIN(parties_next(&parties, world), parties.count - 1);
    list->top = MAX(list->chosen - 3, 0);
}
