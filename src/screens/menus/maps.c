#include "screens/menus/maps.h"

#include "content/catalog.h"
#include "content/embedded.h"
#include "screens/play/start.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/widgets.h"
#include "words/phrases.h"

enum { STARS = 3, RANDOM_MAPS = 100000 };

/* Maps are large, so only the chosen one is kept open. */
typedef struct {
    char source[NAME_SIZE], name[NAME_SIZE];
    bool own;
    Best best[DIFFICULTIES];
} Plate;

typedef struct {
    Screen screen;
    ARRAY(Plate) plates;
    List list;
    int difficulty;
    Map *map; /* the chosen one, or NULL and problems */
    Problems problems;
} MapMenu;

static Map *open_plate(const Plate *plate, const Store *store,
                       Problems *problems)
{
    return plate->own ? store_open_own_map(store, plate->source, problems)
                      : catalog_open(plate->source, problems);
}

/* With a NULL `name`, the map's own. */
static void add_plate(MapMenu *menu, const Ui *ui, const Scores *scores,
                      const char *source, const char *name, bool own)
{
    Plate plate = {.own = own};
    snprintf(plate.source, sizeof plate.source, "%s", source);
    Map *map = open_plate(&plate, ui->store, &menu->problems);
    snprintf(plate.name, sizeof plate.name, "%s",
             name  ? name
             : map ? map->name
                   : source);
    for (int i = 0; i < DIFFICULTIES && map; i++)
        plate.best[i] = scores_best(scores, ui->store->player, map, i);
    /* On a server, a broken map is for the operator to see to. */
    if (map || !ui->store->policy)
        ARRAY_PUSH(menu->plates, plate);
    menu->list.count = menu->plates.count;
    map_free(map);
}

static void show_chosen(MapMenu *menu, const Ui *ui)
{
    map_free(menu->map);
    problems_clear(&menu->problems);
    menu->screen.map = menu->map = open_plate(
        &menu->plates.items[menu->list.chosen], ui->store, &menu->problems);
}

static bool is_won(const Plate *plate)
{
    return plate->best[EASY].stars || plate->best[NORMAL].stars ||
           plate->best[HARD].stars;
}

static void list_plates(MapMenu *menu, const Ui *ui)
{
    Scores scores;
    scores_load_own(ui->store, &scores, &menu->problems);
    for (const Embedded *file = CAMPAIGN_FILES; file->name; file++)
        add_plate(menu, ui, &scores, file->name, NULL, false);
    add_plate(menu, ui, &scores, "daily", "Daily map", false);
    /* The order is a suggestion: start at the first that isn't yet won. */
    while (menu->list.chosen < menu->list.count - 1 &&
           is_won(&menu->plates.items[menu->list.chosen]))
        menu->list.chosen++;
    add_plate(menu, ui, &scores,
              phrase("random:%d", (int)(ui->now % RANDOM_MAPS)).text,
              "Random map", false);
    Names names = store_list_maps(ui->store);
    for (int i = 0; i < names.count; i++)
        add_plate(menu, ui, &scores, names.items[i], NULL, true);
    names_free(&names);
    scores_free(&scores);
}

static void draw_map(const MapMenu *menu, Ui *ui, Pen *bar)
{
    const Map *map = menu->map;
    Pen pen = ui_pen(ui, ui->layout.preview);
    if (!map) {
        pen_write(&pen, INK_BAD, "This map has a mistake. %s shows it.",
                  ui_key(ui, ACTION_SELECT).text);
        return;
    }
    World world;
    world_start(&world, map, (Difficulty)menu->difficulty, 1);
    draw_scene(ui, &world, NULL);
    pen_write(&pen, INK_STRONG, "%s  ", map->name);
    pen_write(&pen, INK_TEXT, "%s", map->about);

    const Scale *scale = &map->balance.scales[menu->difficulty];
    int64_t best =
        menu->plates.items[menu->list.chosen].best[menu->difficulty].score;
    pen = ui_pen(ui, ui->layout.message);
    if (!*ui->message.text)
        pen_write(&pen, INK_DIM,
                  "%d waves, %s lives, %s gold; enemies have %d%% health.",
                  map->waves.count, figure(world.lives).text,
                  figure(world.gold).text, scale->health / 10);
    if (best >= 0)
        pen_right(bar, INK_GOLD, "Best score %s", figure(best).text);
    world_free(&world);
}

static void draw(Screen *screen, Ui *ui)
{
    MapMenu *menu = (MapMenu *)screen;
    Pen pen = title_bar(ui, "New game");
    draw_map(menu, ui, &pen);
    pen = side_pen(ui);
    /* The three headings take all of the narrowest sidebar, margin too. */
    Pen wide = ui_pen(ui, ui->layout.side);
    wide.x = MIN(pen.x, wide.x + wide.box.width - 20);
    headings(ui, &wide, DIFFICULTY_NAMES, menu->difficulty);
    pen.y++;
    pen_rule(&pen);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);) {
        const Plate *plate = &menu->plates.items[i];
        Pen name = pen_column(&pen, 1, pen.box.width - STARS - 2);
        pen_write(&name, INK_TEXT, "%s", plate->name);
        pen_tab(&pen, pen.box.width - STARS - 1);
        pen_meter(&pen, INK_GOLD, GLYPH_STAR,
                  plate->best[menu->difficulty].stars, STARS);
    }
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "play");
    button(ui, &pen, ACTION_LEFT, "");
    button(ui, &pen, ACTION_RIGHT, "difficulty");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    MapMenu *menu = (MapMenu *)screen;
    int before = menu->list.chosen;
    bool chosen = list_act(&menu->list, act);
    menu->difficulty = headings_act(menu->difficulty, DIFFICULTIES, act);
    if (menu->list.chosen != before || (chosen && !menu->map))
        show_chosen(menu, ui);
    screen->closed = act.action == ACTION_CANCEL || (chosen && menu->map);
    if (chosen && menu->map) {
        game_open_map(ui, menu->map, (Difficulty)menu->difficulty);
        menu->map = NULL;
    } else if (chosen) {
        dialog_report(ui, "Can't open that map", "", &menu->problems);
    }
}

static void close_menu(Screen *screen, Ui *ui)
{
    (void)ui;
    MapMenu *menu = (MapMenu *)screen;
    map_free(menu->map);
    problems_clear(&menu->problems);
    ARRAY_FREE(menu->plates);
}

void map_menu_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_menu};
    MapMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    menu->difficulty = NORMAL;
    list_plates(menu, ui);
    show_chosen(menu, ui);
}
