#include "screens/siege/fronts.h"

#include "base/plural.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "screens/play/stage_picture.h"
#include "screens/play/waves_page.h"
#include "ui/page.h"
#include "words/parties.h"

typedef struct {
    Page page;
    Game *game;
    Map *maps[MAP_CHOICES];
    World worlds[MAP_CHOICES];
} Fronts;

static void draw_army(Pen *pen, const World *world)
{
    const Map *map = world->map;
    section(pen, counted(map->waves.count, "wave").text);
    Parties army = parties_of_army(world);
    EACH (const Party, party, army) {
        const EnemyDef *def = party_def(map, party);
        pen_write(pen, INK_TEXT, "%3s ", figure(party->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, def->boss ? INK_BAD : INK_TEXT, "%s",
                  noun_for(party->count, def->name).text);
        pen_next_row(pen);
    }
    ARRAY_FREE(army);
}

static void draw_reward(Pen *pen, const Map *map)
{
    const Siege *siege = &map->hand.siege;
    const Card *prize = plan_card(siege->front.prize);
    section(pen, siege->front.perilous ? "Perilous" : "Quiet");
    if (siege->front.perilous)
        pen_wrap(pen, INK_BAD, "Tougher enemies, with elites");
    if (map->balance.respite && siege->battle < siege->battles)
        pen_wrap(pen, INK_GOOD, "Gives back %s",
                 counted(map->balance.respite, "life").text);
    if (prize) {
        pen_wrap(pen, INK_GOLD, "Earns %s:", prize->name);
        pen_wrap(pen, INK_TEXT, "%s", prize->about);
    } else if (siege->front.perilous) {
        pen_wrap(pen, INK_GOLD, "Earns more score");
    }
}

static const World *chosen_of(const Fronts *fronts)
{
    return &fronts->worlds[fronts->page.list.chosen];
}

static void draw_title(const void *self, Pen *pen)
{
    const World *world = chosen_of(self);
    const Siege *siege = &world->map->hand.siege;
    pen_write(pen, INK_TEXT, "for battle %d of %d", siege->battle,
              siege->battles);
    pen_right(pen, INK_LIVES, "Lives %d of %d", world->lives,
              world_starting_lives(world));
}

static void write_row(const void *self, Row *row)
{
    cell(row, INK_STRONG, "%d %s", row->index + 1,
         ((const Fronts *)self)->maps[row->index]->name);
}

static void draw_front(const void *self, Pen *pen)
{
    const World *world = chosen_of(self);
    draw_scene(((const Page *)self)->ui, world, NULL);
    draw_reward(pen, world->map);
    draw_army(pen, world);
}

static void show_choice(void *self)
{
    Page *page = self;
    page->screen.map = chosen_of(self)->map;
    page->type.hint = page->screen.map->about;
}

static void take(void *self)
{
    Fronts *fronts = self;
    page_close(fronts);
    game_do(fronts->game,
            (Command){COMMAND_TAKE, .value = fronts->page.list.chosen + 1});
}

static void show_waves(void *self)
{
    waves_page_open(((Page *)self)->ui, chosen_of(self));
}

static void show_cards(void *self)
{
    const Stage *stage = &((Fronts *)self)->game->stage;
    cards_page_open(stage->ui, stage_world(stage));
}

static void close_fronts(void *self)
{
    Fronts *fronts = self;
    for (int i = 0; i < MAP_CHOICES; i++) {
        world_free(&fronts->worlds[i]);
        map_free(fronts->maps[i]);
    }
}

static const PageType FRONTS = {
    .title = "Choose a front",
    .draw_title = draw_title,
    .in_sidebar = true,
    .write_row = write_row,
    .draw_below = draw_front,
    .keys = {{ACTION_SELECT, "fight here", .run = take},
             {ACTION_WAVES, "waves", .run = show_waves},
             {ACTION_CARDS, "your cards", .run = show_cards},
             {ACTION_RIGHT, .turn = page_move},
             {ACTION_NEXT, .turn = page_move},
             {ACTION_CANCEL, .run = page_close}},
    .digits = DIGITS_MOVE,
    .show_choice = show_choice,
    .close = close_fronts,
};

void fronts_open(Game *game)
{
    Fronts *fronts = page_open(game->stage.ui, &FRONTS, sizeof *fronts);
    fronts->game = game;
    fronts->page.list.count = MAP_CHOICES;
    for (int i = 0; i < MAP_CHOICES; i++)
        fronts->maps[i] = siege_preview_map(stage_world(&game->stage), i,
                                            &fronts->worlds[i]);
}
