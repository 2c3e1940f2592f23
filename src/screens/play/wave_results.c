#include "screens/play/wave_results.h"

#include "base/plural.h"
#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "screens/play/results.h"
#include "screens/story/ending.h"

typedef struct {
    Results results;
    Losses by_kind;
    Phrase lives_lost;
} WaveResults;

enum { LEFT_WIDTH = 36 };

/* How much health they had left tells a near miss from a wrong defence. */
static void draw_leaks(const WaveResults *page, Pen *pen)
{
    enum { SHOWN_MOST = 4 };
    const Map *map = page->results.game->screen.map;
    const Losses *leaks = &page->by_kind;
    if (leaks->count == 0)
        return;
    pen_write(pen, INK_TITLE, "Got through");
    pen_end_row(pen, INK_DIM, "health left  lives");
    for (int i = 0; i < MIN(leaks->count, SHOWN_MOST); i++) {
        const Loss *loss = &leaks->items[i];
        const EnemyDef *def = &map->enemies.items[loss->kind];
        pen_write(pen, INK_TEXT, "%3s ", figure(loss->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, INK_TEXT, "%s", def->name);
        pen_right(pen, INK_TEXT, " %d%%       ", loss_percent_left(loss));
        pen_end_row(pen, INK_LIVES, "-%s", figure(loss->lives).text);
    }
    if (leaks->count > SHOWN_MOST)
        pen_wrap(pen, INK_DIM, "    and %d more", leaks->count - SHOWN_MOST);
    const EnemyDef *worst = &map->enemies.items[leaks->items[0].kind];
    Phrase advice = advice_after(map, leaks->items);
    if (*advice.text)
        pen_wrap(pen, INK_GOOD, "For the %s: %s", worst->name, advice.text);
    pen_next_row(pen);
}

/* Each life is charged to the wave that sent the enemy, however many were
 * running when it was lost. */
static Phrase list_lives_lost(const Losses *losses, int waves)
{
    enum { IN_A_ROW = 3 };
    Phrase list = {""};
    for (int wave = 1, listed = 0; wave <= waves; wave++) {
        int64_t lives = 0;
        EACH (const Loss, loss, *losses)
            lives += loss->wave == wave ? loss->lives : 0;
        if (lives > 0)
            phrase_append(&list, listed++ % IN_A_ROW ? "  " : "\n",
                          phrase("Wave %d: %s", wave, figure(lives).text));
    }
    return list;
}

static void draw_details(const void *self, Pen *pen)
{
    const WaveResults *page = self;
    const World *world = stage_world(&page->results.game->stage);
    const CardHand *hand = &world->map->hand;
    if (hand->challenge)
        pen_write(pen, INK_TEXT, "Challenge: %s. ", hand->title);
    if (*hand->cards)
        pen_write(pen, INK_DIM, "With %s", hand->cards);
    pen_next_row(pen);
    Pen left = pen_column(pen, 0, LEFT_WIDTH);
    draw_leaks(page, &left);
    if (facts_have_damage(world->dealt))
        pen_wrap(&left, INK_TITLE, "Damage done");
    facts_damage(&left, world->map, world->dealt);
    *pen = pen_column(pen, LEFT_WIDTH + 4, pen->box.width);
    if (!*page->lives_lost.text)
        return;
    pen_wrap(pen, INK_TITLE, "Lives lost");
    Pen list = *pen;
    list.box.height -= page->results.page.list.count + 1;
    pen_paragraphs(&list, INK_LIVES, page->lives_lost.text);
    pen->y = MIN(list.y, list.box.y + list.box.height);
    pen_rule(pen);
}

static void draw_ending(const void *self, Pen *pen)
{
    ending_draw_cast(&((const Results *)self)->game->stage, pen);
}

static Topic topic(const Screen *screen)
{
    const Losses *leaks = &((const WaveResults *)screen)->by_kind;
    return leaks->count > 0 ? (Topic){TOPIC_ENEMY, leaks->items[0].kind}
                            : (Topic){.kind = TOPIC_NONE};
}

static void close_page(void *self)
{
    ARRAY_FREE(((WaveResults *)self)->by_kind);
}

void wave_results_open(Game *game)
{
    const World *world = stage_world(&game->stage);
    WaveResults *page = results_open(game, sizeof *page);
    Results *results = &page->results;
    Losses by_wave = review_losses(game->stage.session);
    page->by_kind = losses_by_kind(&by_wave);
    page->lives_lost = list_lives_lost(&by_wave, world->wave);
    ARRAY_FREE(by_wave);
    results->verdict =
        world->outcome == WON
            ? phrase("You survived %s, with %s of %s.",
                     counted(world->wave, "wave").text,
                     figure(world->lives).text,
                     counted(world_starting_lives(world), "life").text)
            : phrase("You lost in wave %d.", world->wave);
    results->shows_stars = world->stars > 0;
    results->again_label = "Play this map again";
    results->draw_details = draw_details;
    if (ending_is_reached(&game->stage)) {
        results->title = "The end";
        results->draw_details = draw_ending;
    }
    results->page.type.screen.topic = topic;
    results->page.type.close = close_page;
}
