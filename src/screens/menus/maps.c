#include "screens/menus/maps.h"

#include "screens/menus/medals.h"
#include "screens/menus/modifiers.h"
#include "screens/play/start.h"
#include "sim/start.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

enum { RANDOM_MAPS = 100000 };

typedef struct {
    Screen screen;
    MapList maps;
    List list;
    int difficulty;
    Extras extras;
    Map *map; /* the chosen one with its extras, or NULL and problems */
    Problems problems;
} MapMenu;

static const Offered *chosen_of(const MapMenu *menu)
{
    return &menu->maps.items.items[menu->list.chosen];
}

static Map *open_plain(MapMenu *menu, const Ui *ui)
{
    problems_clear(&menu->problems);
    return chosen_of(menu)->kind == OFFER_PACK
               ? NULL
               : map_list_open(&menu->maps, menu->list.chosen, ui->store,
                               &menu->problems);
}

static void show_chosen(Screen *screen, Ui *ui)
{
    MapMenu *menu = (MapMenu *)screen;
    map_free(menu->map);
    screen->map = menu->map =
        extras_deal(&menu->extras, open_plain(menu, ui), &menu->problems);
}

static void write_terms(const MapMenu *menu, const World *world, Pen *pen)
{
    const Map *map = menu->map;
    const CardHand *hand = &map->hand;
    if (chosen_of(menu)->locked) {
        pen_write(pen, INK_HINT, "Win %s to open it.",
                  chosen_of(menu)[-1].name);
        return;
    }
    pen_write(pen, INK_DIM, "%d waves, %s lives, %s gold", map->waves.count,
              figure(world->lives).text, figure(world->gold).text);
    if (!hand->challenge && !*hand->cards)
        pen_write(pen, INK_DIM, "; enemies have %d%% health.",
                  map->balance.scales[menu->difficulty].health / 10);
    else
        pen_write(pen, INK_GOLD, "  Score %s  %s%s%s",
                  multiplier_of(map->balance.score).text, hand->title,
                  *hand->title && *hand->cards ? ", with " : "", hand->cards);
}

static void draw_map(const MapMenu *menu, Ui *ui, Pen *bar)
{
    const Map *map = menu->map;
    World world;
    world_start(&world, map, (Difficulty)menu->difficulty, 1);
    draw_scene(ui, &world, NULL);
    Pen pen = ui_pen(ui, ui->layout.preview);
    pen_write(&pen, INK_TEXT, "%s", *map->about ? map->about : map->name);
    pen = ui_pen(ui, ui->layout.message);
    if (!*ui->message.text)
        write_terms(menu, &world, &pen);
    int64_t best = scores_best(&menu->maps.scores, ui->store->player, map,
                               menu->difficulty);
    if (best >= 0)
        pen_right(bar, INK_GOLD, "Best score %s", figure(best).text);
    world_free(&world);
}

static void draw_choice(const MapMenu *menu, Ui *ui)
{
    const Pack *pack = menu->maps.pack;
    const PackAct *act = map_list_act(&menu->maps, menu->list.chosen);
    Pen bar = title_bar(ui, pack ? pack->name : "Skirmish");
    if (pack && act)
        pen_write(&bar, INK_TITLE, "   Act %d: %s",
                  (int)(act - pack->acts.items) + 1, act->name);
    Pen pen = ui_pen(ui, ui->layout.preview);
    const char *key = ui_key(ui, ACTION_SELECT).text;
    if (menu->map)
        draw_map(menu, ui, &bar);
    else if (chosen_of(menu)->kind == OFFER_PACK)
        pen_write(&pen, INK_HINT, "A pack: %s", chosen_of(menu)->about.text);
    else
        pen_write(&pen, INK_BAD, "This map has a mistake. %s shows it.", key);
}

static void write_row(const MapMenu *menu, int row, Pen *pen)
{
    const Offered *item = &menu->maps.items.items[row];
    const PackAct *act = map_list_act(&menu->maps, row);
    Pen name = pen_column(pen, 1, pen->box.width - STARS - 2);
    if (menu->maps.pack) {
        name = pen_column(pen, 0, name.box.width + 1);
        pen_write(&name, act && act->first == row ? INK_TITLE : INK_DIM,
                  "%2d ", row + 1);
    }
    pen_write(&name, item->locked ? INK_DIM : INK_TEXT, "%s%s", item->name,
              item->kind == OFFER_PACK ? "..." : "");
    pen_tab(pen, pen->box.width - STARS - 1);
    if (!item->locked && item->kind != OFFER_PACK)
        pen_meter(pen, INK_GOLD, GLYPH_STAR,
                  item->medals.stars[menu->difficulty], STARS);
}

static void draw(Screen *screen, Ui *ui)
{
    MapMenu *menu = (MapMenu *)screen;
    draw_choice(menu, ui);
    Pen pen = side_pen(ui);
    /* The three headings take all of the narrowest sidebar, margin too. */
    Pen wide = ui_pen(ui, ui->layout.side);
    wide.x = MIN(pen.x, wide.x + wide.box.width - 20);
    headings(ui, &wide, DIFFICULTY_NAMES, menu->difficulty);
    pen.y++;
    pen_rule(&pen);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);)
        write_row(menu, i, &pen);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "play");
    button(ui, &pen, ACTION_NEXT, "difficulty");
    button(ui, &pen, ACTION_MODIFIERS,
           chosen_of(menu)->challenges ? "challenges" : "modifiers");
    button(ui, &pen, ACTION_MEDALS, "medals");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void open_pack(Ui *ui, const char *name, int difficulty);

static void play(MapMenu *menu, Ui *ui)
{
    const Offered *item = chosen_of(menu);
    if (item->kind == OFFER_PACK) {
        open_pack(ui, item->source, menu->difficulty);
    } else if (item->locked) {
        ui_say(ui, INK_BAD, "It is locked: win %s first.", item[-1].name);
    } else if (menu->map) {
        menu->screen.closed = true;
        game_open_map(ui, menu->map, (Difficulty)menu->difficulty);
        menu->screen.map = menu->map = NULL;
    } else {
        dialog_report(ui, "Can't open that map", "", &menu->problems);
    }
}

static void act(Screen *screen, Ui *ui, Act act)
{
    MapMenu *menu = (MapMenu *)screen;
    int before = menu->list.chosen;
    bool chosen = list_act(&menu->list, act);
    menu->difficulty = headings_act(menu->difficulty, DIFFICULTIES, act);
    screen->closed = act.action == ACTION_CANCEL;
    if (menu->list.chosen != before) {
        menu->extras.challenge = 0;
        show_chosen(screen, ui);
    }
    Map *plain = act.action == ACTION_MODIFIERS ? open_plain(menu, ui) : NULL;
    if (plain)
        modifiers_open(ui, plain, &menu->extras);
    else if (act.action == ACTION_MEDALS)
        medals_open(ui, &menu->maps);
    else if (chosen)
        play(menu, ui);
}

static void close_menu(Screen *screen, Ui *ui)
{
    (void)ui;
    MapMenu *menu = (MapMenu *)screen;
    map_free(menu->map);
    problems_clear(&menu->problems);
    names_free(&menu->extras.cards);
    map_list_free(&menu->maps);
}

static void open_list(Ui *ui, MapList maps, int difficulty)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .on_top = show_chosen, .close = close_menu};
    MapMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    menu->maps = maps;
    menu->list = (List){maps.items.count, .chosen = maps.suggested};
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
