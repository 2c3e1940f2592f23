#include "screens/siege/region.h"

#include "base/plural.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "screens/play/facts.h"
#include "screens/play/stage_picture.h"
#include "screens/play/waves_page.h"
#include "screens/siege/card_face.h"
#include "screens/siege/region_picture.h"
#include "screens/siege/run_page.h"
#include "screens/story/journey.h"
#include "words/parties.h"
#include "words/siege.h"

typedef struct {
    RunPage base;
    const Stop *boss;
    const Stop *chosen; /* or NULL, and then the panel shows the boss */
    Map *fight;         /* of the stop in the panel, or NULL if it is none */
    World preview;      /* of that fight */
} RegionPage;

static const Stop *shown_stop(const RegionPage *page)
{
    return page->chosen ? page->chosen : page->boss;
}

static void drop_fight(RegionPage *page)
{
    if (page->fight)
        world_free(&page->preview);
    map_free(page->fight);
    page->fight = NULL;
}

static void choose(RegionPage *page, const Stop *stop)
{
    drop_fight(page);
    page->chosen = stop;
    if (stop_is_fight(shown_stop(page))) {
        page->fight = run_battle(&page->base.run, &shown_stop(page)->front);
        world_start(&page->preview, page->fight, NORMAL, 0);
    }
    page->base.page.screen.map =
        page->fight ? page->fight : page->base.battle;
}

/* As many kinds to a row as fit. */
static void write_army(Pen *pen, const World *world)
{
    Parties army = parties_of_army(world);
    EACH (const Party, party, army) {
        const EnemyDef *def = party_def(world->map, party);
        Phrase name = counted(party->count, def->name);
        if (text_width(name.text) + 2 > pen_room(pen) && pen->x > pen->box.x)
            pen_next_row(pen);
        facts_enemy_badge(pen, def);
        pen_write(pen, def->boss || def->elite ? INK_BAD : INK_TEXT, "%s  ",
                  name.text);
    }
    pen_next_row(pen);
    ARRAY_FREE(army);
}

static void draw_panel(const RegionPage *page, Pen pen)
{
    const Stop *stop = shown_stop(page);
    const Army *army = plan_army(stop->front.army);
    bool has_face = stop->kind == STOP_BOSS &&
                    story_picture(story_standard(), army->boss);
    picture_draw_beside(&pen, FACE_ROWS,
                        has_face ? army->boss : STOP_NAMES[stop->kind]);
    pen_write(&pen, stop_ink(stop), "%s  ", phrase_stop_name(stop).text);
    if (page->fight)
        pen_write(&pen, INK_STRONG, "%s, %s", page->fight->name,
                  counted(page->fight->waves.count, "wave").text);
    pen_next_row(&pen);
    pen_wrap(&pen, INK_GOOD, "%s",
             phrase_stop_gives(&page->base.run.siege, stop).text);
    if (!page->fight)
        return;
    Phrase readiness = phrase_readiness(page->fight);
    pen_wrap(&pen, INK_TEXT, "%s", page->fight->about);
    pen_paragraphs(&pen, INK_GOLD, readiness.text);
    write_army(&pen, &page->preview);
}

static void draw(const void *self, Pen *pen)
{
    const RegionPage *page = self;
    Ui *ui = page->base.page.ui;
    Box box = journey_box(ui);
    Box panel = pen->box;
    box.height = panel.height - FACE_ROWS;
    panel.y += box.height;
    panel.height = FACE_ROWS;
    region_draw(ui, box, &page->base.run.siege, page->chosen);
    *pen = ui_pen(ui, (Box){panel.x, panel.y - 1, panel.width, 1});
    pen_write(pen, INK_HINT, "%s",
              phrase_stop_rule(shown_stop(page), page->fight).text);
    draw_panel(page, ui_pen(ui, panel));
    run_page_write_toolbox(&page->base);
}

/* The board of a fight. */

typedef struct {
    Page page;
    const World *world;
} Scout;

static void draw_board(const void *self, Pen *pen)
{
    const Scout *scout = self;
    draw_scene(scout->page.ui, scout->world, NULL);
    section(pen, counted(scout->world->map->waves.count, "wave").text);
    write_army(pen, scout->world);
    pen_next_row(pen);
    pen_wrap(pen, INK_GOLD, "%s", phrase_readiness(scout->world->map).text);
}

static void show_waves(void *self)
{
    waves_page_open(((Scout *)self)->page.ui, ((Scout *)self)->world);
}

static void show_board(void *self)
{
    static const PageType SCOUT = {
        .in_sidebar = true,
        .draw_below = draw_board,
        .keys = {{ACTION_WAVES, "each wave", .run = show_waves},
                 {ACTION_CANCEL, "back", .run = page_close}}};
    RegionPage *page = self;
    Scout *scout = page_open(page->base.page.ui, &SCOUT, sizeof *scout);
    scout->world = &page->preview;
    scout->page.screen.map = page->fight;
    scout->page.type.title = page->fight->name;
    scout->page.type.hint = page->fight->about;
}

static bool has_fight(const void *self)
{
    return ((const RegionPage *)self)->fight;
}

/* Keys. */

/* Which choice of the open offer leads to the chosen stop, or -1. */
static int choice_of(const RegionPage *page)
{
    const RunOffer *offer = page->base.offer;
    for (int i = 0; offer->what == OFFER_OF_MAPS && i < offer_size(offer);
         i++)
        if (&page->base.run.siege.stops.items[offer->choices.items[i].stop] ==
            page->chosen)
            return i;
    return -1;
}

static bool can_march(const void *self)
{
    return choice_of(self) >= 0;
}

static void march(void *self)
{
    run_page_take(self, choice_of(self));
}

/* Goes to the nearest stop that lies in that direction. The first move of
 * any kind goes to one of the next stops. */
static void move(RegionPage *page, Tile step)
{
    const Siege *siege = &page->base.run.siege;
    const Stop *from = page->chosen, *best = NULL;
    int column = from ? from->step + sign(step.x)
                      : run_stop(&page->base.run)->step + 1;
    int lane = (from ? from->lane : STOP_LANES / 2) + sign(step.y);
    EACH (const Stop, stop, siege->stops)
        if (stop->step == column && stop != from && stop <= page->boss &&
            region_can_reach(siege, stop) &&
            (!from || (stop->lane - from->lane) * step.y >= 0) &&
            (!best || abs(stop->lane - lane) < abs(best->lane - lane)))
            best = stop;
    if (best)
        choose(page, best);
}

static void move_up(void *self)
{
    move(self, (Tile){0, -1});
}

static void move_down(void *self)
{
    move(self, (Tile){0, 1});
}

static void move_across(void *self, int step)
{
    move(self, (Tile){step, 0});
}

/* A click marches only to a stop that is chosen already. */
static void point(void *self, Act act)
{
    RegionPage *page = self;
    const Siege *siege = &page->base.run.siege;
    int number = (int)act.action - ACTION_PICK;
    EACH (const Stop, stop, siege->stops)
        if (stop_leads_to(run_stop(&page->base.run), stop) && number-- == 0 &&
            act.action < ACTIONS)
            choose(page, stop);
    if (act.action != ACTION_ROW)
        return;
    if (page->chosen != &siege->stops.items[act.value])
        choose(page, &siege->stops.items[act.value]);
    else if (!act.pointing && can_march(page))
        march(page);
}

static void close_region(void *self)
{
    drop_fight(self);
    run_page_close(self);
}

static const PageType REGION = {
    .draw_title = run_page_draw_title,
    .draw_below = draw,
    .keys = {{ACTION_UP, "", .run = move_up},
             {ACTION_DOWN, "choose", .run = move_down},
             {ACTION_SELECT, "march", .run = march, .when = can_march},
             {ACTION_WAVES, "board", .run = show_board, .when = has_fight},
             {ACTION_CARDS, "cards", .run = run_page_show_cards},
             {ACTION_RIGHT, "ahead", .turn = move_across},
             {ACTION_CANCEL, "back", .run = page_close},
             {ACTION_NEXT, .run = page_close}},
    .digits = DIGITS_MOVE,
    .other_act = point,
    .close = close_region,
};

void region_open(Game *game)
{
    RegionPage *page = run_page_open(game, &REGION, sizeof *page);
    const Siege *siege = &page->base.run.siege;
    int region = region_ahead(siege);
    EACH (const Stop, stop, siege->stops)
        if (stop->region == region)
            page->boss = stop;
    page->base.page.type.title = plan_region(region)->title;
    if (page->base.offer->what == OFFER_OF_MAPS)
        page->base.page.type.subtitle = "choose the next stop";
    choose(page, NULL);
}
