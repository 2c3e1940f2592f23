#include "screens/siege/story_page.h"

#include "match/siege.h"
#include "match/story.h"
#include "screens/play/facts.h"
#include "screens/play/results.h"

typedef struct {
    Results results;
    Story story;
} StoryPage;

enum { ARMY_AT = 18, LIVES_AT = 37, BEST_AT = 47, CARDS_AT = 56 };

static void draw_chapter(Pen *pen, const Chapter *chapter, int number)
{
    pen_write(pen, INK_DIM, "%d", number);
    pen_put(pen, INK_BAD, chapter->is_perilous ? '!' : ' ');
    pen_write(pen, chapter->is_won ? INK_STRONG : INK_BAD, " %s",
              chapter->name);
    pen_tab(pen, ARMY_AT);
    pen_write(pen, INK_TEXT, "%s", chapter->army);
    pen_tab(pen, LIVES_AT);
    pen_write(pen, INK_TEXT, "%3d", chapter->lives);
    if (chapter->lives_lost > 0)
        pen_write(pen, INK_LIVES, " -%d", chapter->lives_lost);
    pen_tab(pen, BEST_AT);
    pen_write(pen, INK_TEXT, "%s", chapter->best);
    pen_tab(pen, CARDS_AT);
    pen_write(pen, INK_GOLD, "%s%s%s", chapter->prize,
              *chapter->prize && *chapter->card ? ", " : "", chapter->card);
    pen_next_row(pen);
}

static void draw_chapters(Pen *pen, const Story *story)
{
    pen_write(pen, INK_TITLE, "%-*s%-*s%-*s%-*s%s", ARMY_AT, "   Front",
              LIVES_AT - ARMY_AT, "Army", BEST_AT - LIVES_AT, "Lives",
              CARDS_AT - BEST_AT, "Best", "Cards won");
    pen_next_row(pen);
    for (int i = 0; i < story->chapters.count; i++)
        draw_chapter(pen, &story->chapters.items[i], i + 1);
}

static void draw_details(const void *self, Pen *pen)
{
    enum { LEFT_WIDTH = 32, GAP = 2, SHORT_RUN = 5 };
    const StoryPage *page = self;
    /* A long run leaves no room for blank rows. */
    int blank = page->story.chapters.count <= SHORT_RUN;
    pen->y += blank;
    draw_chapters(pen, &page->story);
    pen->y += blank;
    Pen left = pen_column(pen, 0, LEFT_WIDTH);
    section(&left, "Damage by tower");
    facts_damage(&left, page->results.game->screen.map, page->story.dealt);
    *pen = pen_column(pen, LEFT_WIDTH + GAP, pen->box.width);
    section(pen, "To share with friends");
    pen_paragraphs(pen, INK_TEXT, page->story.to_share.text);
    pen->y += blank;
}

static void close_page(void *self)
{
    ARRAY_FREE(((StoryPage *)self)->story.chapters);
}

void story_page_open(Game *game)
{
    const Session *session = game->stage.session;
    StoryPage *page = results_open(game, sizeof *page);
    Results *results = &page->results;
    page->story = story_of(&game->match);
    results->title = session->world.outcome == WON ? "The siege is lifted"
                                                   : "The walls have fallen";
    results->verdict = page->story.verdict;
    results->again_label = siege_rank_earned(session)
                               ? "Another run, at the next rank"
                               : "Another run";
    results->draw_details = draw_details;
    results->page.type.close = close_page;
}
