#include "screens/menus/commanders.h"

#include "content/cards/hand.h"
#include "screens/menus/codex.h"
#include "screens/story/scene_page.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Session *session;
    Story *story;
    StartGame *start;
    void *context;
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

static void choose(void *self)
{
    Chooser *chooser = self;
    Session *session = chooser->session;
    const Commanders *all = &session->map->commanders;
    hand_choose_commander(session->map,
                          all->items[chooser->page.list.chosen].name);
    session_restart(session);
    chooser->page.screen.map = NULL;
    chooser->session = NULL;
    page_close(chooser);
    chooser->start(chooser->page.ui, session, chooser->context);
}

static void close_chooser(void *self)
{
    session_free(((Chooser *)self)->session);
    story_free(((Chooser *)self)->story);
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

void commanders_choose(Ui *ui, Session *session, StartGame *start,
                       void *context)
{
    const Map *map = session->map;
    if (map->commanders.count < 2) {
        start(ui, session, context);
        return;
    }
    Chooser *chooser = page_open(ui, &CHOOSER, sizeof *chooser);
    chooser->page.screen.map = map;
    chooser->page.type.title = map->name;
    chooser->page.list.count = map->commanders.count;
    chooser->session = session;
    chooser->start = start;
    chooser->context = context;
    /* The scene comes first, because it may introduce a commander. */
    if (map_seats(map) == 1)
        chooser->story = store_open_story(ui->store, map);
    scene_page_open_unseen(ui, chooser->story, map, SCENES_AT_START);
}
