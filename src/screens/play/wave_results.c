#include "screens/play/wave_results.h"

#include "base/plural.h"
#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "screens/play/results.h"
#include "screens/story/ending.h"
#include "ui/graph.h"
#include "ui/layout.h"

typedef struct {
    Results results;
    Losses by_wave, by_kind;
} WaveResults;

enum { LEFT_WIDTH = 36, CHART_ROWS = 3 };

/* How much health they had left tells a near miss from a wrong defence. */
static void draw_leaks(const WaveResults *page, Pen *pen)
{
    enum { SHOWN_MOST = 4 };
    const Map *map = page->results.game->screen.map;
    const Losses *leaks = &page->by_kind;
    if (leaks->count == 0)
        return;
    pen_write(pen, INK_TITLE, "Got through");
    pen_right(pen, INK_DIM, "health left  lives");
    pen_next_row(pen);
    for (int i = 0; i < MIN(leaks->count, SHOWN_MOST); i++) {
        const Loss *loss = &leaks->items[i];
        const EnemyDef *def = &map->enemies.items[loss->kind];
        pen_write(pen, INK_TEXT, "%3s ", figure(loss->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, INK_TEXT, "%s", def->name);
        pen_right(pen, INK_TEXT, " %d%%       ", loss_percent_left(loss));
        pen_right(pen, INK_LIVES, "-%s", figure(loss->lives).text);
        pen_next_row(pen);
    }
    if (leaks->count > SHOWN_MOST)
        pen_wrap(pen, INK_DIM, "    and %d more", leaks->count - SHOWN_MOST);
    const EnemyDef *worst = &map->enemies.items[leaks->items[0].kind];
    Phrase advice = advice_after(map, leaks->items);
    if (*advice.text)
        pen_wrap(pen, INK_GOOD, "For the %s: %s", worst->name, advice.text);
    pen_next_row(pen);
}

typedef ARRAY(int64_t) Series;

/* Each life is charged to the wave that sent the enemy, however many were
 * running when it was lost. */
static Series lives_lost(const WaveResults *page)
{
    Series lost = {0};
    lost.count = lost.room = stage_world(&page->results.game->stage)->wave;
    lost.items = allocate((size_t)lost.count * sizeof *lost.items);
    EACH (const Loss, loss, page->by_wave)
        if (loss->wave <= lost.count)
            lost.items[loss->wave - 1] += loss->lives;
    return lost;
}

static Series gold_kept(const Session *session)
{
    Series gold = {0};
    EACH (const Keyframe, call, session->keyframes)
        while (gold.count < call->wave)
            ARRAY_PUSH(gold, call->gold);
    return gold;
}

/* A column for each wave. In a long game, it is the highest of several. */
static void draw_chart(Pen *pen, const char *title, Ink ink, Series series)
{
    int64_t most = 0;
    for (int i = 0; i < series.count; i++)
        most = MAX(most, series.items[i]);
    pen_write(pen, INK_TITLE, "%s", title);
    pen_right(pen, INK_DIM, "up to %s", figure(most).text);
    pen_next_row(pen);
    GraphBar bars[SCREEN_WIDTH];
    int width = MIN(pen_room(pen), 3 * series.count);
    for (int x = 0; x < width; x++) {
        int first = x * series.count / width;
        int end = MAX((x + 1) * series.count / width, first + 1);
        bars[x] = (GraphBar){.ink = ink};
        for (int i = first; i < MIN(end, series.count); i++)
            bars[x].value = MAX(bars[x].value, series.items[i]);
    }
    graph_draw(pen, bars, width, most, CHART_ROWS);
    ARRAY_FREE(series);
}

/* Under a chart, the numbers of as many waves as there is room for. */
static void draw_wave_numbers(Pen *pen, int waves)
{
    int width = MIN(pen_room(pen), 3 * waves);
    for (int wave = 1; wave <= waves; wave++) {
        int x = pen->box.x + ((wave - 1) * width + waves - 1) / waves;
        if (x < pen->x + (wave > 1) ||
            pen->box.x + pen->box.width - x < text_width(figure(wave).text))
            continue;
        pen->x = x;
        pen_write(pen, INK_DIM, "%d", wave);
    }
    pen_next_row(pen);
}

static void draw_details(const void *self, Pen *pen)
{
    const WaveResults *page = self;
    const Session *session = page->results.game->stage.session;
    const World *world = &session->world;
    const CardHand *hand = &world->map->hand;
    if (hand->challenge)
        pen_write(pen, INK_TEXT, "Challenge: %s. ", hand->title);
    if (*hand->cards)
        pen_write(pen, INK_DIM, "With %s", hand->cards);
    pen_next_row(pen);
    Pen left = pen_column(pen, 0, LEFT_WIDTH);
    draw_leaks(page, &left);
    pen_wrap(&left, INK_TITLE, "Damage by tower");
    facts_damage(&left, world->map, world->dealt);
    *pen = pen_column(pen, LEFT_WIDTH + 4, pen->box.width);
    draw_chart(pen, "Lives lost to each wave", INK_LIVES, lives_lost(page));
    draw_wave_numbers(pen, world->wave);
    draw_chart(pen, "Gold unspent in each", INK_GOLD, gold_kept(session));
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
    WaveResults *page = self;
    ARRAY_FREE(page->by_wave);
    ARRAY_FREE(page->by_kind);
}

void wave_results_open(Game *game)
{
    const World *world = stage_world(&game->stage);
    WaveResults *page = results_open(game, sizeof *page);
    Results *results = &page->results;
    page->by_wave = review_losses(game->stage.session);
    page->by_kind = losses_by_kind(&page->by_wave);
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
