#include "screens/siege/start_page.h"

#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "screens/siege/run_page.h"
#include "screens/story/portrait.h"

typedef struct {
    Page base;
    Session *run; /* with the chosen commander */
    StartRun *start;
} StartPage;

static const char *commander_name(int index)
{
    return siege_plan()->starts.items[index].name;
}

static void draw_commander(const StartPage *page, Box box, int index)
{
    Ui *ui = page->base.ui;
    const Picture *face =
        story_picture(story_standard(), commander_name(index));
    Pen pen = pen_frame(&ui->canvas, ui->look, box, "");
    ui_clickable(ui, box, ACTION_ROW, index);
    if (face)
        portrait_draw_within(
            &(Pen){pen.canvas, pen.look, .box = box},
            (Box){box.x + 1, box.y + 1, box.width - 2, FACE_ROWS}, face);
    pen =
        ui_pen(ui, (Box){box.x + 1, box.y + 1 + FACE_ROWS, box.width - 2, 1});
    if (index == page->base.list.chosen) {
        mark_choice(pen);
        ui_rest_cursor(ui, pen.x, pen.y);
    }
    pen.x += 2;
    pen_write(&pen, INK_STRONG, "%d %s", index + 1,
              title_of(commander_name(index)).text);
}

/* Writes a label, and gives a pen for the text beside it. */
static Pen labelled(Pen *pen, const char *label)
{
    enum { LABEL_WIDTH = 10 };
    pen_write(pen, INK_DIM, " %s", label);
    Pen text = pen_column(pen, LABEL_WIDTH, pen->box.width - LABEL_WIDTH);
    pen_next_row(pen);
    pen_next_row(pen);
    return text;
}

static void draw(const void *self, Pen *pen)
{
    const StartPage *page = self;
    const Map *map = page->run->map;
    const CommanderDef *def = &map->commanders.items[map->hand.commander];
    int count = page->base.list.count, width = pen->box.width / count;
    Box all = box_centred(pen->box, count * width, pen->box.height);
    for (int i = 0; i < count; i++)
        draw_commander(
            page, (Box){all.x + i * width, pen->y, width, FACE_ROWS + 3}, i);
    pen->y += FACE_ROWS + 4;
    Pen text = labelled(pen, "Brings");
    toolbox_write_row(&text, map);
    text = labelled(pen, "Rule");
    Run run = run_at_start(map);
    EACH (const Card, card, run.hand)
        if (card->kind != CARD_TOWER && card->kind != CARD_POWER)
            pen_wrap(&text, INK_GOLD, "%s: %s", card_title(card->name).text,
                     card->about);
    run_free(&run);
    text = labelled(pen, "Fights");
    pen_wrap(&text, INK_TEXT, "%s", def->about);
    text = labelled(pen, title_of(def->ability.name).text);
    pen_wrap(&text, INK_TEXT, "%s", def->ability.about);
}

/* The seed picks some of a commander's towers, so the run is begun again to
 * show them. */
static void show_choice(void *self)
{
    StartPage *page = self;
    Session *old = page->run;
    page->run = must_have(
        siege_begin(siege_which(old->map->id), old->map->hand.siege.rank,
                    commander_name(page->base.list.chosen), IGNORE_PROBLEMS));
    page->base.screen.map = page->run->map;
    session_free(old);
}

static void begin(void *self)
{
    StartPage *page = self;
    page_close(page);
    page->start(page->base.ui, page->run);
    page->run = NULL;
}

static void close_page(void *self)
{
    session_free(((StartPage *)self)->run);
}

static const PageType START_PAGE = {
    .title = "Siege",
    .subtitle = "choose your commander",
    .draw_below = draw,
    .keys = {{ACTION_RIGHT, "choose", .turn = page_move},
             {ACTION_SELECT, "begin", .run = begin},
             {ACTION_CANCEL, "back", .run = page_close}},
    .digits = DIGITS_MOVE,
    .show_choice = show_choice,
    .close = close_page,
};

void start_page_open(Ui *ui, Session *session, StartRun *start)
{
    StartPage *page = page_open(ui, &START_PAGE, sizeof *page);
    page->base.list.count = siege_plan()->starts.count;
    const RunStart *last = plan_start(session->map->hand.siege.commander);
    page->base.list.chosen = (int)(last - siege_plan()->starts.items);
    page->run = session;
    page->start = start;
}
