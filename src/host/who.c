#include "host/who.h"

#include "host/presence.h"
#include "host/watch.h"
#include "screens/menus/game_label.h"
#include "ui/page.h"

typedef struct {
    Page page;
    Statuses who;
} WhoPage;

static int load(void *self)
{
    WhoPage *page = self;
    ARRAY_FREE(page->who);
    page->who = presence_list(page->page.ui->store);
    return page->who.count;
}

static Phrase player_in(const void *self, int row)
{
    return phrase("%s", ((const WhoPage *)self)->who.items[row].player);
}

static void draw_title(const void *self, Pen *pen)
{
    pen_right(pen, INK_DIM, "%d here", ((const WhoPage *)self)->who.count);
}

static void write_row(const void *self, Row *row)
{
    const Status *status = &((const WhoPage *)self)->who.items[row->index];
    const Summary *game = &status->game;
    cell(row, INK_TEXT, "%s", status->player);
    if (status->doing == WATCHING) {
        cell_to_end(row, INK_DIM, "watching %s", status->whom);
    } else if (status->doing != PLAYING) {
        cell_to_end(row, INK_DIM,
                    status->doing == IN_LOBBY ? "not in a game"
                                              : "playing, with watchers off");
    } else {
        cell(row, INK_TEXT, "%s", game->name);
        cell(row, INK_DIM, "%s", difficulty_of(game).text);
        cell_right(row, INK_TEXT, "%d", game->wave);
        cell_right(row, INK_TEXT, "%s", figure(game->lives).text);
        cell_right(row, INK_TEXT, "%s", figure(game->score).text);
        if (status->audience > 0)
            cell_right(row, INK_GOLD, "%d", status->audience);
    }
}

static void watch(void *self)
{
    const Page *page = self;
    watch_open(page->ui, player_in(page, page->list.chosen).text);
}

static void close_who(void *self)
{
    ARRAY_FREE(((WhoPage *)self)->who);
}

static const PageType WHO = {
    .title = "Who is playing",
    .draw_title = draw_title,
    .headings = {"Player", "Map", "", "Wave", "Lives", "Score", "Watchers"},
    .write_row = write_row,
    .empty = "Nobody is playing now.",
    .keys = {{ACTION_SELECT, "watch", .run = watch},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .reload_time = 2 * (int64_t)SECOND,
    .row_id = player_in,
    .close = close_who,
};

void who_open(Ui *ui)
{
    page_open(ui, &WHO, sizeof(WhoPage));
}
