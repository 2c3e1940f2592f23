#include "screens/menus/maps.h"

#include "base/plural.h"
#include "screens/menus/medals.h"
#include "screens/menus/modifiers.h"
#include "screens/play/stage_picture.h"
#include "screens/play/start.h"
#include "screens/story/journey.h"
#include "screens/story/scene_page.h"
#include "sim/start.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/page.h"

enum { RANDOM_MAPS = 100000, ROOM_FOR_NUMBERS = 24, TABS_WIDTH = 20 };

typedef struct {
    Page page;
    MapList maps;
    Story *story; /* or NULL */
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

/* The pen is for the line that describes the map. */
static void draw_map(const MapMenu *menu, Pen pen)
{
    Ui *ui = menu->page.ui;
    const Map *map = menu->map;
    if (chosen_of(menu)->kind == ITEM_PACK) {
        pen_write(&pen, INK_HINT, "A pack: %s", chosen_of(menu)->about.text);
    } else if (!map) {
        pen_write(&pen, INK_BAD, "This map has a mistake. %s shows it.",
                  ui_key(ui, ACTION_SELECT).text);
    } else {
        World world;
        world_start(&world, map, (Difficulty)menu->difficulty, 1);
        if (menu->page.type.in_sidebar)
            draw_scene(ui, &world, NULL);
        pen_write(&pen, INK_TEXT, "%s", *map->about ? map->about : map->name);
        pen = hint_pen(ui);
        write_facts(menu, &world, &pen);
        world_free(&world);
    }
}

static void draw_above(void *self, Pen *pen)
{
    const MapMenu *menu = self;
    Ui *ui = menu->page.ui;
    draw_map(menu, ui_pen(ui, ui->layout.preview));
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

static void write_medals(const MapMenu *menu, Pen *pen)
{
    const Medals *medals = &chosen_of(menu)->medals;
    for (int i = 0; i < DIFFICULTIES; i++) {
        pen_write(pen, INK_DIM, "%s ", title_of(DIFFICULTY_NAMES[i]).text);
        pen_meter(pen, INK_GOLD, GLYPH_STAR, medals->stars[i], STARS);
        pen->x += 2;
    }
    if (chosen_of(menu)->challenges > 0)
        pen_write(pen, INK_DIM, "Challenges ");
    for (int i = 0; i < chosen_of(menu)->challenges; i++, pen->x++)
        pen_meter(pen, INK_GOOD, GLYPH_PIP, medals->challenges[i],
                  DIFFICULTIES);
}

static bool has_scenes(const void *self)
{
    const MapMenu *menu = self;
    return menu->map && story_chapter(menu->story, menu->map) &&
           !chosen_of(menu)->locked;
}

static void draw_journey_panel(const MapMenu *menu, Pen *pen)
{
    Ui *ui = menu->page.ui;
    int stars = 0;
    EACH (const MapItem, item, menu->maps.items)
        stars += item->medals.stars[menu->difficulty];
    pen_write(pen, INK_STRONG, "%d. %s", menu->page.list.chosen + 1,
              chosen_of(menu)->name);
    Pen tabs = pen_column(pen, pen->box.width - TABS_WIDTH, TABS_WIDTH);
    tabs_draw(ui, &tabs, DIFFICULTY_NAMES, menu->difficulty);
    pen_next_row(pen);
    draw_map(menu, *pen);
    pen_next_row(pen);
    pen_next_row(pen);
    write_medals(menu, pen);
    pen_end_row(pen, INK_GOLD, "%d of %d stars", stars,
                STARS * menu->maps.items.count);
    pen_next_row(pen);
    button_pair(ui, pen, ACTION_LEFT, ACTION_RIGHT, "move");
    button(ui, pen, ACTION_ZOOM, "see the board");
    if (has_scenes(menu))
        button(ui, pen, ACTION_RESTART, "read the story");
}

static void draw_journey(void *self, Pen *pen)
{
    const MapMenu *menu = self;
    Ui *ui = menu->page.ui;
    journey_draw(ui, menu->story, menu->maps.suggested);
    for (int stop = 0; stop < menu->maps.items.count; stop++)
        journey_draw_stop(ui, menu->story, stop,
                          &menu->maps.items.items[stop], menu->difficulty);
    journey_draw_player(ui, menu->story, menu->page.list.chosen,
                        chosen_of(menu)->name);
    Box above = journey_box(ui);
    int top = above.y + above.height;
    *pen = ui_pen(ui, (Box){above.x, top, above.width, 1});
    if (!look_has_pixels(ui->look))
        pen_rule(pen);
    *pen = ui_pen(ui, (Box){above.x + 1, top + 1, above.width - 2,
                            ui->layout.preview.y - top});
    draw_journey_panel(menu, pen);
}

static bool has_journey(const void *self)
{
    return story_has_journey(((const MapMenu *)self)->story);
}

static bool shows_journey(const void *self)
{
    return !((const Page *)self)->type.in_sidebar;
}

/* A pack with a journey has two views: that, and the list with a board. */
static void switch_view(void *self)
{
    PageType *type = &((Page *)self)->type;
    type->in_sidebar = !type->in_sidebar;
    type->draw_above = type->in_sidebar ? draw_above : draw_journey;
    type->write_row = type->in_sidebar ? write_row : NULL;
}

static void play_scenes(void *self)
{
    const MapMenu *menu = self;
    scene_page_open(menu->page.ui, menu->story, menu->map,
                    SCENES_AT_START |
                        (chosen_of(menu)->medals.won ? SCENES_AT_WIN : 0));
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
    story_free(menu->story);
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
             {ACTION_CANCEL, "back", .run = page_close},
             {ACTION_RIGHT, .turn = page_move, .when = shows_journey},
             {ACTION_ZOOM, .run = switch_view, .when = has_journey},
             {ACTION_RESTART, .run = play_scenes, .when = has_scenes}},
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
    Problems problems = {0};
    menu->story = maps.pack ? story_open(maps.pack, &problems) : NULL;
    if (has_journey(menu))
        switch_view(menu);
    if (problems.count > 0) {
        show_choice(menu); /* it shows behind the dialog */
        dialog_report(ui, "Can't read this pack's story", "", &problems);
    }
}

static void open_pack(Ui *ui, const char *name, int difficulty)
{
    Problems problems = {0};
    Path source = store_find_pack(ui->store, name);
    Pack *pack = pack_open(*source.text ? source.text : name, &problems);
    if (pack)
        open_list(ui, map_list_pack(ui->store, pack), difficulty);
    else
        dialog_report(ui, "Can't open that pack", "", &problems);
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

void pack_page_open_of(Ui *ui, const Map *map, Difficulty difficulty)
{
    Pack *pack = store_open_pack_of(ui->store, map);
    if (pack)
        open_list(ui, map_list_pack(ui->store, pack), (int)difficulty);
}
