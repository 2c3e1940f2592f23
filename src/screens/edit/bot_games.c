#include "screens/edit/bot_games.h"

#include "bot/report.h"
#include "ui/widgets.h"

#include <time.h>

enum { SLICES_PER_SECOND = 40 }; /* of the processor's time */

typedef struct {
    Screen screen;
    Assessment *assessment;
    Report report; /* empty until the games are over */
    List list;
} BotGames;

/* The clock decides only where a slice ends, and never how a game goes. */
static void tick(Screen *screen, Ui *ui)
{
    (void)ui;
    BotGames *games = (BotGames *)screen;
    clock_t end = clock() + CLOCKS_PER_SEC / SLICES_PER_SECOND;
    while (games->report.count == 0 && clock() < end)
        if (!assessment_step(games->assessment))
            games->report = assessment_report(games->assessment);
    games->list.count = games->report.count;
}

static int pace(const Screen *screen)
{
    return ((const BotGames *)screen)->report.count ? 0 : PACE_NORMAL;
}

static void draw(Screen *screen, Ui *ui)
{
    BotGames *games = (BotGames *)screen;
    title_bar(ui, "How hard is it?");
    Pen pen = ui_pen(ui, ui->layout.page);
    if (games->report.count == 0) {
        pen_next_row(&pen);
        pen_write(&pen, INK_TEXT, "The bots are playing ");
        pen_meter(&pen, INK_GOLD, GLYPH_BAR, games->assessment->batch,
                  assessment_batches(games->assessment));
    }
    for (int i = -1; list_row(ui, &games->list, &pen, &i);) {
        const ReportLine *line = &games->report.items[i];
        pen_write(&pen, line->is_heading ? INK_TITLE : INK_TEXT, "%s",
                  line->text.text);
    }
    pen = key_bar(ui);
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    list_act(&((BotGames *)screen)->list, act);
    screen->closed =
        act.action == ACTION_CANCEL || act.action == ACTION_SELECT;
}

static void close_games(Screen *screen, Ui *ui)
{
    (void)ui;
    BotGames *games = (BotGames *)screen;
    assessment_free(games->assessment);
    ARRAY_FREE(games->report);
}

void bot_games_open(Ui *ui, const Draft *draft)
{
    static const ScreenOps OPS = {IN_MENU,      .draw = draw,
                                  .act = act,   .pace = pace,
                                  .tick = tick, .close = close_games};
    BotGames *games = ui_push(ui, &OPS, sizeof *games);
    games->assessment = assessment_new(draft_copy(draft));
}
