#include "screens/siege/story_page.h"

#include "match/progress.h"
#include "match/siege.h"
#include "match/story.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "ui/widgets.h"

typedef struct {
    Screen screen;
    Game *game;
    Story story;
    Phrase paste;
    int place, rivals; /* on its leaderboard; 0 if it is on none */
    int earned;        /* the rank that it opens, or 0 */
    List list;
} StoryPage;

enum { AGAIN, TITLE, CHOICES };
enum { ARMY_AT = 18, LIVES_AT = 37, BEST_AT = 47, CARDS_AT = 56 };

static void draw_chapter(Pen *pen, const Chapter *chapter, int number)
{
    pen_write(pen, INK_DIM, "%d", number);
    pen_put(pen, INK_BAD, chapter->is_perilous ? '!' : ' ');
    pen_write(pen, chapter->is_held ? INK_STRONG : INK_BAD, " %s",
              chapter->name);
    pen_tab(pen, ARMY_AT);
    pen_write(pen, INK_TEXT, "%s", chapter->army);
    pen_tab(pen, LIVES_AT);
    pen_write(pen, INK_TEXT, "%3d", chapter->lives);
    if (chapter->lost > 0)
        pen_write(pen, INK_LIVES, " -%d", chapter->lost);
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

static void draw_verdict(const StoryPage *page, Pen *pen)
{
    const Story *story = &page->story;
    pen_wrap(pen, story->outcome == WON ? INK_GOOD : INK_BAD, "%s",
             story_verdict(story).text);
    pen_write(pen, INK_STRONG, "Score %s", figure(story->score).text);
    pen_write(pen, INK_DIM, " at rank %d", story->rank);
    if (page->place)
        pen_write(pen, INK_DIM, ", ranked %d of %d", page->place,
                  page->rivals);
    if (page->earned)
        pen_write(pen, INK_GOLD, "   Rank %d is unlocked.", page->earned);
    pen_next_row(pen);
}

static void draw(Screen *screen, Ui *ui)
{
    enum { LEFT_WIDTH = 32, GAP = 2 };
    StoryPage *page = (StoryPage *)screen;
    title_bar(ui, page->story.outcome == WON ? "The siege is lifted"
                                             : "The walls have fallen");
    Pen pen = ui_pen(ui, ui->layout.page);
    draw_verdict(page, &pen);
    pen_next_row(&pen);
    draw_chapters(&pen, &page->story);
    pen_next_row(&pen);
    Pen left = pen_column(&pen, 0, LEFT_WIDTH);
    section(&left, "Damage by tower");
    facts_damage(&left, screen->map, page->story.dealt);
    pen =
        pen_column(&pen, LEFT_WIDTH + GAP, pen.box.width - LEFT_WIDTH - GAP);
    section(&pen, "To share with friends");
    pen_paragraphs(&pen, INK_TEXT, page->paste.text);
    pen_rule(&pen);
    for (int i = -1; list_row(ui, &page->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s",
                  i == TITLE     ? "Title menu"
                  : page->earned ? "Another run, at the next rank"
                                 : "Another run");
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    button(ui, &pen, ACTION_CARDS, "your cards");
    button(ui, &pen, ACTION_CANCEL, "see the board");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    StoryPage *page = (StoryPage *)screen;
    if (act.action == ACTION_CARDS)
        cards_page_open(ui, stage_world(&page->game->stage));
    bool chosen = list_act(&page->list, act);
    screen->closed = chosen || act.action == ACTION_CANCEL;
    if (chosen)
        (page->list.chosen == AGAIN ? game_play_again
                                    : game_leave)(page->game);
}

static void close_page(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((StoryPage *)screen)->story.chapters);
}

void story_page_open(Game *game)
{
    static const ScreenOps OPS = {IN_GAME, .draw = draw, .act = act,
                                  .close = close_page};
    Ui *ui = game->stage.ui;
    const Session *session = game->stage.session;
    StoryPage *page = ui_push(ui, &OPS, sizeof *page);
    page->screen.map = session->map;
    page->game = game;
    page->story = story_of(session);
    page->paste =
        story_to_paste(&page->story, progress_streak(ui->store, session));
    page->place = game_find_place(game, &page->rivals);
    page->earned = siege_rank_earned(session);
    page->list.count = CHOICES;
}
