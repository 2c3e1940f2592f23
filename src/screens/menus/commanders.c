#include "screens/menus/commanders.h"

#include "content/cards/hand.h"
#include "screens/menus/codex.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Session *session;
    StartGame *start;
} Chooser;

static void write_row(const void *self, Row *row)
{
    const CommanderDef *def =
        &((const Chooser *)self)->session->map->commanders.items[row->index];
    cell(row, INK_STRONG, "%s", title_of(def->name).text);
    pen_write(cell_wide(row), INK_TEXT, "%s", def->about);
}

static void draw_below(const void *self, Pen *pen)
{
    const Chooser *chooser = self;
    pen_rule(pen);
    codex_write_page(pen, chooser->session->map,
                     (Topic){TOPIC_COMMANDER, chooser->page.list.chosen});
}

/* The world has its commander from the start, so the game is made again. */
static void choose(void *self)
{
    Chooser *chooser = self;
    Session *old = chooser->session;
    Map *map = old->map;
    hand_choose_commander(
        map, map->commanders.items[chooser->page.list.chosen].name);
    chooser->page.screen.map = old->map = NULL;
    page_close(chooser);
    chooser->start(
        chooser->page.ui,
        session_new(map, (Difficulty)old->world.difficulty, old->seed));
}

static void close_chooser(void *self)
{
    session_free(((Chooser *)self)->session);
}

static const PageType CHOOSER = {
    .subtitle = "choose your commander",
    .write_row = write_row,
    .draw_below = draw_below,
    .digits = DIGITS_SELECT,
    .keys = {{ACTION_SELECT, "play", .run = choose},
             {ACTION_CANCEL, "cancel", .run = page_close}},
    .close = close_chooser,
};

void commanders_choose(Ui *ui, Session *session, StartGame *start)
{
    const Map *map = session->map;
    if (map->commanders.count < 2) {
        start(ui, session);
        return;
    }
    Chooser *chooser = page_open(ui, &CHOOSER, sizeof *chooser);
    chooser->page.screen.map = map;
    chooser->page.type.title = map->name;
    chooser->page.list.count = map->commanders.count;
    chooser->session = session;
    chooser->start = start;
}
