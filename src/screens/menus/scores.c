#include "screens/menus/scores.h"

#include "content/catalog.h"
#include "screens/menus/game_label.h"
#include "screens/menus/records.h"
#include "store/boards.h"
#include "ui/dialog.h"

#include <unistd.h>

typedef struct {
    Page page;
    Boards boards;
    int board;  /* the leaderboard that is shown */
    Score best; /* on that one */
} ScorePage;

static void show_board(ScorePage *scores, int board)
{
    scores->board = board;
    boards_select(&scores->boards, board);
    scores->page.list = (List){.count = scores->boards.page.count};
    if (!boards_read(&scores->boards, 0, &scores->best))
        scores->best = (Score){.game.name = "From a newer glacis"};
    records_name_rounds(&scores->page, &scores->best.game);
}

static void next_board(void *self, int step)
{
    ScorePage *scores = self;
    show_board(scores, wrap(scores->board + step, scores->boards.all.count));
}

/* All daily maps count as one map here, and so do all random maps. */
static bool same_map(const Leaderboard *a, const Leaderboard *b)
{
    return strncmp(a->key, b->key, strcspn(a->key, ": ") + 1) == 0;
}

/* A server has a leaderboard for every day: too many to go through one by
 * one. */
static void next_map(void *self, int step)
{
    ScorePage *scores = self;
    Leaderboard *const *all = scores->boards.all.items;
    int board = scores->board;
    do
        board = wrap(board + step, scores->boards.all.count);
    while (board != scores->board &&
           same_map(all[board], all[scores->board]));
    show_board(scores, board);
}

static void draw_heading(void *self, Pen *pen)
{
    const ScorePage *scores = self;
    const Summary *game = &scores->best.game;
    if (scores->boards.all.count == 0)
        return;
    pen_write(pen, INK_STRONG, "%s", game_label(game).text);
    /* A generated map's name doesn't say which day or seed it is. */
    if (catalog_is_generated(summary_board(game->map)))
        pen_write(pen, INK_DIM, "  %s", game->map);
    pen_right(pen, INK_DIM, "%d of %d", scores->board + 1,
              scores->boards.all.count);
    pen->y++;
    pen_next_row(pen);
}

static void write_row(const void *self, Row *row)
{
    Score score;
    if (!boards_read(&((const ScorePage *)self)->boards, row->index, &score))
        return;
    cell_right(row, INK_DIM, "%d", score.place);
    cell(row, INK_TEXT, "%s", score.player);
    records_write_result(row, &score.game, score.time);
}

static void watch(void *self)
{
    const ScorePage *scores = self;
    Ui *ui = scores->page.ui;
    Score score;
    Path path = boards_read(&scores->boards, scores->page.list.chosen, &score)
                    ? score_record_path(ui->store, &score)
                    : (Path){""};
    if (file_exists(path.text))
        records_watch(ui, path.text);
    else
        ui_say(ui, INK_BAD, "That game's replay is no longer kept.");
}

static void close_scores(void *self)
{
    boards_free(&((ScorePage *)self)->boards);
}

static const PageType SCORES = {
    .title = "Scores",
    .note = {"When a map changes, it gets a new page"},
    .draw_above = draw_heading,
    .headings = {"Place", "Player", RESULT_HEADINGS},
    .write_row = write_row,
    .empty = "No game is finished yet. Versus matches are on the ladder, "
             "under Together.",
    .keys = {{ACTION_RIGHT, "page", .turn = next_board},
             {ACTION_NEXT, "next map", .turn = next_map},
             {ACTION_SELECT, "watch", .run = watch},
             {ACTION_CANCEL, "back", .run = page_close}},
    .close = close_scores,
};

void score_screen_open(Ui *ui)
{
    ScorePage *scores = page_open(ui, &SCORES, sizeof *scores);
    Problems problems = {0};
    if (!boards_load(ui->store, (ScoreFilter){0}, &scores->boards, &problems))
        dialog_report(ui, "Can't read the scores", "", &problems);
    if (scores->boards.all.count > 0)
        show_board(scores, scores->boards.latest);
}
