#include "screens/menus/maps.h"

#include "base/plural.h"
#include "screens/menus/medals.h"
#include "screens/menus/modifiers.h"
#include "screens/play/start.h"
#include "sim/start.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/page.h"

enum { RANDOM_MAPS = 100000, ROOM_FOR_NUMBERS = 24 };

typedef struct {
    Page page;
    MapList maps;
    int difficulty;
    Extras extras;
    int shown; /* the row that `map` is from */
    Map *map;  /* with its extras; if it is NULL, `problems` says why */
    Problems problems;
} MapMenu;

static const MapItem *chosen_of(const MapMenu *menu)
{
    return &menu->maps.items.items[menu->page.list.chosen];
}

static Map *open_plain(MapMenu *menu)
{
    problems_clear(&menu->problems);
    return chosen_of(menu)->kind == ITEM_PACK
               ? NULL
               : map_list_open(&menu->maps, menu->page.list.chosen,
                               menu->page.ui->store, &menu->problems);
}

/* A challenge belongs to one map, but the modifiers stay. */
static void show_choice(void *self)
{
    MapMenu *menu = self;
    if (menu->shown != menu->page.list.chosen)
        menu->extras.challenge = 0;
    menu->shown = menu->page.list.chosen;
    map_free(menu->map);
    menu->page.screen.map = menu->map =
        extras_apply(&menu->extras, open_plain(menu), &menu->problems);
}

static void write_facts(const MapMenu *menu, const World *world, Pen *pen)
{
    const Map *map = menu->map;
    const CardHand *hand = &map->hand;
    if (chosen_of(menu)->locked) {
        pen_write(pen, INK_HINT, "Win %s to unlock it.",
                  chosen_of(menu)[-1].name);
        return;
    }
    pen_write(pen, INK_DIM, "%s, %s %s, %s gold.",
              counted(map->waves.count, "wave").text,
              figure(world->lives).text, noun_for(world->lives, "life").text,
              figure(world->gold).text);
    if (!hand->challenge && !*hand->cards)
        pen_write(pen, INK_DIM, " Enemies have %d%% health.",
                  map->balance.scales[menu->difficulty].health / 10);
    else
        pen_write(pen, INK_GOLD, "  Score %s  %s%s%s",
                  multiplier_of(map->balance.score).text, hand->title,
                  *hand->title && *hand->cards ? ", with " : "", hand->cards);
}

static void draw_title(const void *self, Pen *pen)
{
    const MapMenu *menu = self;
    const PackAct *act = map_list_act(&menu->maps, menu->page.list.chosen);
    if (act)
        pen_write(pen, INK_TITLE, "Act %d: %s",
                  (int)(act - menu->maps.pack->acts.items) + 1, act->name);
    int64_t best = menu->map ? scores_best(&menu->maps.scores,
                                           menu->page.ui->store->player,
                                           menu->map, menu->difficulty)
                             : -1;
    if (best >= 0)
        pen_right(pen, INK_GOLD, "Best score %s", figure(best).text);
}

static void draw_map(const MapMenu *menu, Ui *ui)
{
    const Map *map = menu->map;
    Pen pen = ui_pen(ui, ui->layout.preview);
    if (chosen_of(menu)->kind == ITEM_PACK) {
        pen_write(&pen, INK_HINT, "A pack: %s", chosen_of(menu)->about.text);
    } else if (!map) {
        pen_write(&pen, INK_BAD, "This map has a mistake. %s shows it.",
                  ui_key(ui, ACTION_SELECT).text);
    } else {
        World world;
        world_start(&world, map, (Difficulty)menu->difficulty, 1);
        draw_scene(ui, &world, NULL);
        pen_write(&pen, INK_TEXT, "%s", *map->about ? map->about : map->name);
        pen = hint_pen(ui);
        write_facts(menu, &world, &pen);
        world_free(&world);
    }
}

static void draw_above(void *self, Pen *pen)
{
    enum { TABS_WIDTH = 20 };
    const MapMenu *menu = self;
    Ui *ui = menu->page.ui;
    draw_map(menu, ui);
    /* The tabs need all of the narrowest sidebar, with its margin. */
    Pen wide = ui_pen(ui, ui->layout.side);
    wide.x = MIN(pen->x, wide.x + wide.box.width - TABS_WIDTH);
    tabs_draw(ui, &wide, DIFFICULTY_NAMES, menu->difficulty);
    pen->y++;
    pen_rule(pen);
}

static void write_row(const void *self, Row *row)
{
    const MapMenu *menu = self;
    const MapItem *item = &menu->maps.items.items[row->index];
    const PackAct *act = map_list_act(&menu->maps, row->index);
    Pen *name = cell_wide(row);
    if (menu->maps.pack &&
        menu->page.ui->layout.side.width >= ROOM_FOR_NUMBERS)
        pen_write(name, act && act->first == row->index ? INK_TITLE : INK_DIM,
                  "%2d ", row->index + 1);
    pen_write(name, item->locked ? INK_DIM : INK_TEXT, "%s%s", item->name,
              item->kind == ITEM_PACK ? "..." : "");
    if (!item->locked && item->kind != ITEM_PACK)
        pen_meter(cell_pen(row), INK_GOLD, GLYPH_STAR,
                  item->medals.stars[menu->difficulty], STARS);
}

static void open_pack(Ui *ui, const char *name, int difficulty);

static void play(void *self)
{
    MapMenu *menu = self;
    Ui *ui = menu->page.ui;
    const MapItem *item = chosen_of(menu);
    if (item->kind == ITEM_PACK) {
        open_pack(ui, item->source, menu->difficulty);
    } else if (item->locked) {
        ui_say(ui, INK_BAD, "It is locked: win %s first.", item[-1].name);
    } else if (menu->map) {
        page_close(menu);
        game_open_map(ui, menu->map, (Difficulty)menu->difficulty);
        menu->page.screen.map = menu->map = NULL;
    } else {
        dialog_report(ui, "Can't open that map", "", &menu->problems);
    }
}

static void turn_difficulty(void *self, int step)
{
    MapMenu *menu = self;
    menu->difficulty = wrap(menu->difficulty + step, DIFFICULTIES);
}

static void act_on_tabs(void *self, Act act)
{
    MapMenu *menu = self;
    menu->difficulty = tabs_act(menu->difficulty, DIFFICULTIES, act);
}

static bool has_challenges(const void *self)
{
    return chosen_of(self)->challenges > 0;
}

static void open_modifiers(void *self)
{
    MapMenu *menu = self;
    Map *plain = open_plain(menu);
    if (plain)
        modifiers_open(menu->page.ui, plain, &menu->extras);
}

static void open_medals(void *self)
{
    const MapMenu *menu = self;
    medals_open(menu->page.ui, &menu->maps);
}

static void close_menu(void *self)
{
    MapMenu *menu = self;
    map_free(menu->map);
    problems_clear(&menu->problems);
    names_free(&menu->extras.cards);
    map_list_free(&menu->maps);
}

static const PageType MAP_MENU = {
    .draw_title = draw_title,
    .in_sidebar = true,
    .draw_above = draw_above,
    .write_row = write_row,
    .keys = {{ACTION_SELECT, "play", .run = play},
             {ACTION_NEXT, "difficulty", .turn = turn_difficulty},
             {ACTION_MODIFIERS, "challenges", .run = open_modifiers,
              .when = has_challenges},
             {ACTION_MODIFIERS, "modifiers", .run = open_modifiers},
             {ACTION_MEDALS, "medals", .run = open_medals},
             {ACTION_CANCEL, "back", .run = page_close}},
    .show_choice = show_choice,
    .other_act = act_on_tabs,
    .close = close_menu,
};

static void open_list(Ui *ui, MapList maps, int difficulty)
{
    MapMenu *menu = page_open(ui, &MAP_MENU, sizeof *menu);
    menu->page.type.title = maps.pack ? maps.pack->name : "Skirmish";
    menu->page.list = (List){maps.items.count, .chosen = maps.suggested};
    menu->maps = maps;
    menu->difficulty = difficulty;
    const PackAct *act = map_list_act(&maps, maps.suggested);
    if (act && act->first == maps.suggested)
        ui_say(ui, INK_HINT, "%s", act->about);
}

static void open_pack(Ui *ui, const char *name, int difficulty)
{
    Problems problems = {0};
    char *source = store_find_pack(ui->store, name);
    Pack *pack = pack_open(source ? source : name, &problems);
    if (pack)
        open_list(ui, map_list_pack(ui->store, pack), difficulty);
    else
        dialog_report(ui, "Can't open that pack", "", &problems);
    free(source);
}

void campaign_open_on(Ui *ui, Difficulty difficulty)
{
    open_pack(ui, "campaign", (int)difficulty);
}

void campaign_open(Ui *ui)
{
    campaign_open_on(ui, NORMAL);
}

void skirmish_open(Ui *ui)
{
    open_list(ui, map_list_skirmish(ui->store, (int)(ui->now % RANDOM_MAPS)),
              NORMAL);
}
