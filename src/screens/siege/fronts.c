#include "screens/siege/fronts.h"

#include "content/siege/plan.h"
#include "match/siege.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "screens/play/waves_page.h"
#include "ui/widgets.h"
#include "words/parties.h"

typedef struct {
    Screen screen;
    Game *game;
    Map *maps[MAP_CHOICES];
    World worlds[MAP_CHOICES];
    List list;
} Fronts;

static void draw_army(Pen *pen, const World *world)
{
    const Map *map = world->map;
    section(pen, phrase("%d waves", map->waves.count).text);
    Parties army = parties_of_army(world);
    EACH (const Party, party, army) {
        const EnemyDef *def = party_def(map, party);
        pen_write(pen, INK_TEXT, "%3s ", figure(party->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, def->boss ? INK_BAD : INK_TEXT, "%s", def->name);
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
        pen_wrap(pen, INK_BAD, "Tougher; elites");
    if (map->balance.respite && siege->battle < siege->battles)
        pen_wrap(pen, INK_GOOD, "Mends %d lives", map->balance.respite);
    if (prize) {
        pen_wrap(pen, INK_GOLD, "Earns %s:", prize->name);
        pen_wrap(pen, INK_TEXT, "%s", prize->about);
    } else if (siege->front.perilous) {
        pen_wrap(pen, INK_GOLD, "Earns more score");
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Fronts *fronts = (Fronts *)screen;
    const World *world = &fronts->worlds[fronts->list.chosen];
    const Siege *siege = &world->map->hand.siege;
    Pen pen = title_bar(ui, "Choose a front");
    pen_write(&pen, INK_TEXT, "   for battle %d of %d", siege->battle,
              siege->battles);
    pen_right(&pen, INK_LIVES, "Lives %d of %d", world->lives,
              world_starting_lives(world));
    draw_scene(ui, world, NULL);
    pen = side_pen(ui);
    for (int i = -1; list_row(ui, &fronts->list, &pen, &i);)
        pen_write(&pen, INK_STRONG, "%d %s", i + 1, fronts->maps[i]->name);
    draw_reward(&pen, world->map);
    draw_army(&pen, world);
    pen = ui_pen(ui, ui->layout.preview);
    pen.box.height = *ui->message.text ? 1 : 2;
    pen_wrap(&pen, INK_HINT, "%s", world->map->about);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "compare");
    button(ui, &pen, ACTION_SELECT, "march");
    button(ui, &pen, ACTION_WAVES, "waves");
    button(ui, &pen, ACTION_CARDS, "your cards");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Fronts *fronts = (Fronts *)screen;
    Game *game = fronts->game;
    int *chosen = &fronts->list.chosen;
    if (act.action == ACTION_CARDS)
        cards_page_open(ui, stage_world(&game->stage));
    if (act.action == ACTION_WAVES)
        waves_page_open(ui, &fronts->worlds[*chosen]);
    if (choice_act(chosen, MAP_CHOICES, act)) {
        screen->closed = true;
        game_do(game, (Command){COMMAND_TAKE, .value = *chosen + 1});
    }
    screen->map = fronts->maps[*chosen];
    screen->closed |= act.action == ACTION_CANCEL;
}

static void close_fronts(Screen *screen, Ui *ui)
{
    (void)ui;
    Fronts *fronts = (Fronts *)screen;
    for (int i = 0; i < MAP_CHOICES; i++) {
        world_free(&fronts->worlds[i]);
        map_free(fronts->maps[i]);
    }
}

void fronts_open(Game *game)
{
    static const ScreenOps OPS = {IN_GAME, .draw = draw, .act = act,
                                  .close = close_fronts};
    Fronts *fronts = ui_push(game->stage.ui, &OPS, sizeof *fronts);
    fronts->game = game;
    fronts->list.count = MAP_CHOICES;
    for (int i = 0; i < MAP_CHOICES; i++)
        fronts->maps[i] =
            siege_scout(stage_world(&game->stage), i, &fronts->worlds[i]);
    fronts->screen.map = fronts->maps[0];
}
