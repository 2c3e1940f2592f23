#include "screens/menus/scores.h"

#include "content/catalog.h"
#include "screens/menus/records.h"
#include "screens/play/kinds.h"
#include "store/boards.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

#include <unistd.h>

typedef struct {
    Screen screen;
    Boards boards;
    int page;
    List list;
} Leaders;

static void turn_to(Leaders *leaders, int page)
{
    leaders->page = page;
    boards_turn_to(&leaders->boards, page);
    leaders->list = (List){.count = leaders->boards.page.count};
}

/* All the dailies count as one map here, and so do the random ones. */
static bool same_map(const Leaderboard *a, const Leaderboard *b)
{
    return strncmp(a->key, b->key, strcspn(a->key, ": ") + 1) == 0;
}

/* A server has a page for every day, too many to turn one by one. */
static int page_of_other_map(const Leaders *leaders, int step)
{
    Leaderboard *const *pages = leaders->boards.all.items;
    int page = leaders->page;
    do
        page = wrap(page + step, leaders->boards.all.count);
    while (page != leaders->page &&
           same_map(pages[page], pages[leaders->page]));
    return page;
}

static void draw_page(Leaders *leaders, Ui *ui, Pen *pen)
{
    Score best;
    if (!boards_read(&leaders->boards, 0, &best))
        best = (Score){.game.name = "From a newer glacis"};
    const Summary *first = &best.game;
    pen_write(pen, INK_TITLE, " %s", billing_of(first).text);
    /* A generated map's name doesn't say which day or seed it is. */
    if (catalog_is_generated(summary_board(first->map)))
        pen_write(pen, INK_DIM, "  %s", first->map);
    pen_right(pen, INK_DIM, "%d of %d", leaders->page + 1,
              leaders->boards.all.count);
    pen->y++;
    pen_next_row(pen);
    pen_write(pen, INK_DIM, "      Player");
    records_write_headings(pen, (GameKind)first->kind);
    for (int i = -1; list_row(ui, &leaders->list, pen, &i);) {
        Score score;
        if (!boards_read(&leaders->boards, i, &score))
            continue;
        pen_write(pen, INK_DIM, "%3d  ", score.rank);
        pen_write(pen, INK_TEXT, "%s", score.player);
        records_write_result(pen, &score.game, score.time);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Leaders *leaders = (Leaders *)screen;
    Pen pen = title_bar(ui, "Scores");
    pen_right(&pen, INK_DIM, "A map that has changed starts a new page");
    Pen keys = key_bar(ui);
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    if (leaders->boards.all.count > 0) {
        draw_page(leaders, ui, &pen);
        button(ui, &keys, ACTION_LEFT, "");
        button(ui, &keys, ACTION_RIGHT, "page");
        button(ui, &keys, ACTION_NEXT, "next map");
        button(ui, &keys, ACTION_SELECT, "watch");
    } else {
        pen_write(&pen, INK_TEXT,
                  "No game is finished yet. Versus has its ladder, under "
                  "Together.");
    }
    button(ui, &keys, ACTION_CANCEL, "back");
}

static void watch(Ui *ui, const Score *score)
{
    char *path = score_record_path(ui->store, score);
    if (path && access(path, F_OK) == 0)
        records_watch(ui, path);
    else
        ui_say(ui, INK_BAD, "That game's replay is no longer kept.");
    free(path);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Leaders *leaders = (Leaders *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    if (leaders->boards.all.count == 0)
        return;
    int leap = (act.action == ACTION_NEXT) - (act.action == ACTION_PREVIOUS);
    int page =
        leap ? page_of_other_map(leaders, leap)
             : headings_act(leaders->page, leaders->boards.all.count, act);
    if (page != leaders->page)
        turn_to(leaders, page);
    Score score;
    if (list_act(&leaders->list, act) &&
        boards_read(&leaders->boards, leaders->list.chosen, &score))
        watch(ui, &score);
}

static void close_leaders(Screen *screen, Ui *ui)
{
    (void)ui;
    boards_free(&((Leaders *)screen)->boards);
}

void score_screen_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_leaders};
    Leaders *leaders = ui_push(ui, &OPS, sizeof *leaders);
    Problems problems = {0};
    if (!boards_load(ui->store, (Wanted){0}, &leaders->boards, &problems))
        dialog_report(ui, "Can't read the scores", "", &problems);
    if (leaders->boards.all.count > 0)
        turn_to(leaders, leaders->boards.latest);
}
