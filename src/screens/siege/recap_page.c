#include "screens/siege/recap_page.h"

#include "match/recap.h"
#include "match/siege.h"
#include "screens/play/facts.h"
#include "screens/play/results.h"

typedef struct {
    Results results;
    Recap recap;
} RecapPage;

enum { ARMY_AT = 18, LIVES_AT = 36, BEST_AT = 44, CARDS_AT = 52 };

static void draw_row(Pen *pen, const RecapRow *row, int number)
{
    pen_write(pen, INK_DIM, "%d", number);
    pen_put(pen, INK_BAD, row->is_perilous ? '!' : ' ');
    pen_write(pen, row->is_won ? INK_STRONG : INK_BAD, " %s", row->name);
    pen_tab(pen, ARMY_AT);
    pen_write(pen, INK_TEXT, "%s", row->army);
    pen_tab(pen, LIVES_AT);
    pen_write(pen, INK_TEXT, "%3d", row->lives);
    if (row->lives_lost > 0)
        pen_write(pen, INK_LIVES, " -%d", row->lives_lost);
    pen_tab(pen, BEST_AT);
    pen_write(pen, INK_TEXT, "%s", row->best);
    pen_tab(pen, CARDS_AT);
    pen_write(pen, INK_GOLD, "%s%s%s", row->prize,
              *row->prize && *row->card ? ", " : "", row->card);
    pen_next_row(pen);
}

static void draw_rows(Pen *pen, const Recap *recap)
{
    pen_write(pen, INK_TITLE, "%-*s%-*s%-*s%-*s%s", ARMY_AT, "   Front",
              LIVES_AT - ARMY_AT, "Army", BEST_AT - LIVES_AT, "Lives",
              CARDS_AT - BEST_AT, "Best", "Cards won");
    pen_next_row(pen);
    for (int i = 0; i < recap->rows.count; i++)
        draw_row(pen, &recap->rows.items[i], i + 1);
}

static void draw_details(const void *self, Pen *pen)
{
    enum { LEFT_WIDTH = 32, GAP = 2, SHORT_RUN = 5 };
    const RecapPage *page = self;
    /* A long run leaves no room for blank rows. */
    int blank = page->recap.rows.count <= SHORT_RUN;
    pen->y += blank;
    draw_rows(pen, &page->recap);
    pen->y += blank;
    Pen left = pen_column(pen, 0, LEFT_WIDTH);
    section(&left, "Damage by tower");
    facts_damage(&left, page->results.game->screen.map, page->recap.dealt);
    *pen = pen_column(pen, LEFT_WIDTH + GAP, pen->box.width);
    section(pen, "To share with friends");
    pen_paragraphs(pen, INK_TEXT, page->recap.to_share.text);
    pen->y += blank;
}

static void close_page(void *self)
{
    ARRAY_FREE(((RecapPage *)self)->recap.rows);
}

void recap_page_open(Game *game)
{
    const Session *session = game->stage.session;
    RecapPage *page = results_open(game, sizeof *page);
    Results *results = &page->results;
    page->recap = recap_of(&game->match);
    results->title = session->world.outcome == WON ? "The siege is lifted"
                                                   : "The walls have fallen";
    results->verdict = page->recap.verdict;
    results->again_label = siege_rank_earned(session)
                               ? "Another run, at the next rank"
                               : "Another run";
    results->draw_details = draw_details;
    results->page.type.close = close_page;
}
