/* How hard a map is, measured by letting the bots play it. Their games run
 * a little at a time, so that the keys still work. None is saved. */
#include "bot/report.h"
#include "screens/edit/editor.h"
#include "ui/page.h"

#include <time.h>

enum { SLICES_PER_SECOND = 40 }; /* of the processor's time */

typedef struct {
    Page page;
    Assessment *assessment;
    Report report; /* empty until the games are over */
} BotGames;

/* The clock only decides when to stop and draw. It never changes a game. */
static void tick(Screen *screen, Ui *ui)
{
    (void)ui;
    BotGames *games = (BotGames *)screen;
    clock_t end = clock() + CLOCKS_PER_SEC / SLICES_PER_SECOND;
    while (games->report.count == 0 && clock() < end)
        if (!assessment_step(games->assessment))
            games->report = assessment_report(games->assessment);
    games->page.list.count = games->report.count;
}

static int pace(const Screen *screen)
{
    return ((const BotGames *)screen)->report.count ? 0 : PACE_NORMAL;
}

static void draw_progress(void *self, Pen *pen)
{
    const BotGames *games = self;
    if (games->report.count > 0)
        return;
    pen_write(pen, INK_TEXT, "The bots are playing ");
    pen_meter(pen, INK_GOLD, GLYPH_BAR, games->assessment->batch,
              assessment_batches(games->assessment));
}

static void write_row(const void *self, Row *row)
{
    const ReportLine *line =
        &((const BotGames *)self)->report.items[row->index];
    cell(row, line->is_heading ? INK_TITLE : INK_TEXT, "%s", line->text.text);
}

static void close_games(void *self)
{
    BotGames *games = self;
    assessment_free(games->assessment);
    ARRAY_FREE(games->report);
}

static const PageType BOT_GAMES = {
    .title = "How hard is it?",
    .draw_above = draw_progress,
    .write_row = write_row,
    .keys = {{ACTION_CANCEL, "back", .run = page_close},
             {ACTION_SELECT, .run = page_close}},
    .close = close_games,
    .screen = {.pace = pace, .tick = tick},
};

void bot_games_open(const Editor *editor)
{
    BotGames *games = page_open(editor->ui, &BOT_GAMES, sizeof *games);
    games->assessment = assessment_new(draft_copy(&editor->document.draft));
}
