#include "screens/siege/recap_page.h"

#include "base/plural.h"
#include "match/recap.h"
#include "match/siege.h"
#include "screens/play/results.h"
#include "screens/siege/card_face.h"

typedef struct {
    Results results;
    Recap recap;
} RecapPage;

static void draw_row(Pen *pen, const RecapRow *row, int number)
{
    enum { LIVES_AT = 23, CARDS_AT = 33 };
    pen_write(pen, INK_DIM, "%d", number);
    pen_put(pen, INK_BAD, row->is_elite ? '!' : ' ');
    pen_write(pen, row->is_won ? INK_STRONG : INK_BAD, " %s", row->army);
    pen_tab(pen, LIVES_AT);
    if (row->lives_lost > 0)
        pen_write(pen, INK_LIVES, "-%s",
                  counted(row->lives_lost, "life").text);
    else
        pen_write(pen, INK_GOOD, "flawless");
    pen_tab(pen, CARDS_AT);
    Phrase cards = row->cards;
    for (char *comma; text_width(cards.text) > pen_room(pen) &&
                      (comma = strrchr(cards.text, ','));)
        cards = phrase("%.*s...", (int)(comma - cards.text), cards.text);
    pen_write(pen, INK_GOLD, "%s", cards.text);
    pen_next_row(pen);
}

/* The story is on rows of its own, so that the mouse can select it. */
static void draw_details(const void *self, Pen *pen)
{
    const RecapPage *page = self;
    const Recap *recap = &page->recap;
    int rows = FACE_ROWS + page->results.is_tall;
    int first = MAX(recap->rows.count - rows, 0);
    Pen table = *pen;
    picture_draw_beside(&table, FACE_ROWS,
                        page->results.game->screen.map->hand.siege.commander);
    table.y += (rows - (recap->rows.count - first)) / 2;
    for (int i = first; i < recap->rows.count; i++)
        draw_row(&table, &recap->rows.items[i], i + 1);
    pen->y += rows;
    section(pen, "To share with friends");
    pen_paragraphs(pen, INK_TEXT, recap->to_share.text);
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
    results->is_tall = page->recap.rows.count > FACE_ROWS;
    results->page.type.close = close_page;
    game->stage.ui->exit_message = page->recap.to_share;
}
