#include "screens/menus/title.h"

#include "base/plural.h"
#include "bot/bot.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "screens/edit/menu.h"
#include "screens/learn/menu.h"
#include "screens/menus/game_label.h"
#include "screens/menus/help.h"
#include "screens/menus/maps.h"
#include "screens/menus/records.h"
#include "screens/menus/scores.h"
#include "screens/menus/settings.h"
#include "screens/play/stage_picture.h"
#include "screens/play/start.h"
#include "screens/siege/menu.h"
#include "screens/together/menu.h"
#include "screens/together/waiting.h"
#include "ui/page.h"

/* The bot stops after this long with no key, so an idle link goes quiet. */
enum { DEMO_TICKS = 60 * TICKS_PER_SECOND };

/* With this much, the bot has many towers from the first wave on. */
enum { DEMO_GOLD = 900 };

/* Either page of the menu. */
typedef struct {
    Page page;
    const MenuItem *items;
} MenuPage;

typedef struct {
    MenuPage first;
    Menu *menu;
    Menu usual;
    ARRAY(MenuItem) more; /* the usual menu's second page */
    bool has_save;
    Summary newest;    /* of the saves */
    Meetings meetings; /* that the player could join */
    Session *demo;
    Pilot bot;
    Flashes flashes;
    int ticks_left;
} Home;

static Home *home_of(const Ui *ui)
{
    return (Home *)ui->screens.items[0];
}

void title_continue(Ui *ui)
{
    if (!resume_newest(ui))
        ui_say(ui, INK_BAD, "That game is no longer there.");
}

void title_quit(Ui *ui)
{
    page_close(home_of(ui));
}

static const MenuItem ITEMS[] = {
    {"Continue", .open = title_continue},
    {"Campaign", CAMPAIGN_ABOUT, .open = campaign_open},
    {"Siege", SIEGE_ABOUT, .open = siege_menu_open},
    {"Together", TOGETHER_ABOUT, .open = together_menu_open},
    {"Skirmish", SKIRMISH_ABOUT, .open = skirmish_open},
    {"More...",
     "Sortie, lessons, the map editor, your records and the settings.",
     .open = title_more},
    {"Quit", "", .open = title_quit},
};

static const MenuItem MORE[] = {
    {"Sortie", "The arcade game: you are the gun.", .open = sortie_open},
    {"Lessons", "See how a game works, on this one.",
     .open = lesson_menu_open},
    {"Map editor", "Make a map of your own.", .open = edit_menu_open},
    {"Saved games", "The games that you have not finished.",
     .open = saves_open},
    {"Replays", "Watch a finished game, or play on from any point in it.",
     .open = replays_open},
    {"Scores", "The best games, by map and difficulty.",
     .open = score_screen_open},
    {"Settings", "The look, the mouse and the keys.", .open = settings_open},
};

static void flash(void *home, const World *world)
{
    flashes_add(&((Home *)home)->flashes, world);
}

static void stop_demo(Home *home)
{
    pilot_stop(&home->bot);
    session_free(home->demo);
    home->demo = NULL;
}

static void start_demo(Home *home, Ui *ui)
{
    stop_demo(home);
    Problems problems = {0};
    Map *map = must_have(catalog_open(SKIRMISH_FILES[0].name, &problems));
    map->balance.gold = DEMO_GOLD;
    home->demo = session_new(map, HARD, (uint64_t)ui->now);
    home->demo->listener = (Listener){.happened = flash, .context = home};
    home->first.page.screen.map = map;
    bot_attach(&home->bot, BOT_GREEDY, home->demo->seed);
    pilot_steer(&home->bot, home->demo);
}

static void find_open_games(Home *home, const Ui *ui)
{
    ARRAY_FREE(home->meetings);
    home->meetings = meeting_list(ui->store);
}

/* "Continue" is there only when there is a saved game. A browser has no
 * "Quit", which is last. */
static int load(void *self)
{
    Home *home = self;
    Ui *ui = home->first.page.ui;
    Folder folder = folder_list_newest(ui->store, STORE_SAVES, 1);
    if ((folder.count > 0) != home->has_save)
        home->first.page.list.chosen = 0;
    home->has_save = folder.count > 0;
    home->newest = home->has_save ? folder.items[0].summary : (Summary){0};
    folder_free(&folder);
    find_open_games(home, ui);
    if (home->menu->on_top)
        home->menu->on_top(home->menu, ui);
    home->ticks_left = DEMO_TICKS;
    if (!home->demo)
        start_demo(home, ui);
    int skipped = home->has_save ? 0 : 1;
    home->first.items = home->menu->items + skipped;
    return home->menu->count - skipped - ui->store->is_alone;
}

static int pace(const Screen *screen)
{
    return ((const Home *)screen)->ticks_left > 0 ? PACE_NORMAL : 0;
}

static void tick(Screen *screen, Ui *ui)
{
    Home *home = (Home *)screen;
    if (--home->ticks_left % (2 * TICKS_PER_SECOND) == 0)
        find_open_games(home, ui);
    flashes_age(&home->flashes);
    session_tick(home->demo);
    if (!pilot_steer(&home->bot, home->demo))
        start_demo(home, ui);
}

static void draw_invitation(const Home *home, Ui *ui)
{
    int count = home->meetings.count;
    if (count == 0)
        return;
    Pen pen = blank_pen(
        ui, *ui->message.text ? ui->layout.preview : ui->layout.message,
        INK_PAPER);
    button(ui, &pen, ACTION_JOIN, "join");
    pen_write(&pen, INK_GOLD, "%s",
              phrase_meeting(home->meetings.items).text);
    if (count > 1)
        pen_write(&pen, INK_DIM, " %d more in Together.", count - 1);
}

static void draw_logo(void *self, Pen *pen)
{
    static const char *const LOGO[][2] = {
        {"┌───────────────┐", "▄▀▀ █  ▄▀▄ ▄▀ █ ▄▀"},
        {"│  G L A C I S  │", "█ █ █  █▀█ █  █ ▀▄"},
        {"└───────────────┘", " ▀▀ ▀▀ ▀ ▀  ▀ ▀ ▀"}};
    bool is_large = banner(((const Page *)self)->ui, "GLACIS");
    for (int i = 0; i < LENGTH(LOGO) && !is_large; i++) {
        pen_next_row(pen);
        pen_write(pen, INK_GOLD, "%s", LOGO[i][pen->look.unicode]);
    }
    pen->y++;
    pen_next_row(pen);
}

static void draw_home(void *self, Pen *pen)
{
    const Home *home = self;
    Ui *ui = home->first.page.ui;
    if (!home->demo)
        return;
    draw_scene(ui, &home->demo->world, &home->flashes);
    draw_invitation(home, ui);
    if (home->menu->draw)
        home->menu->draw(home->menu, ui);
    draw_logo(self, pen);
}

static void write_row(const void *self, Row *row)
{
    cell(row, INK_TEXT, "%s",
         ((const MenuPage *)self)->items[row->index].label);
}

static Phrase hint(const void *self, int row)
{
    const MenuPage *page = self;
    const Summary *game = &home_of(page->page.ui)->newest;
    if (page->items[row].open == together_menu_open &&
        page->page.ui->store->is_alone)
        return phrase("Co-op and versus, with a bot.");
    if (page->items[row].about)
        return phrase("%s", page->items[row].about);
    if (!*game->name)
        return (Phrase){""};
    return phrase("%s: %s %d, with %s.", game_label(game).text,
                  summary_mode(game)->round, game->wave,
                  counted(game->lives, "life").text);
}

static void choose(void *self)
{
    const MenuPage *page = self;
    Ui *ui = page->page.ui;
    const MenuItem *item = &page->items[page->page.list.chosen];
    const Menu *menu = home_of(ui)->menu;
    if (!item->starts_game || !menu->may_start_game ||
        menu->may_start_game(ui))
        item->open(ui);
}

/* Any key or move of the mouse shows that someone is watching the bot. */
static void other_act(void *self, Act act)
{
    Home *home = self;
    home->ticks_left = DEMO_TICKS;
    if (act.action == ACTION_JOIN && home->meetings.count > 0)
        waiting_join(home->first.page.ui, home->meetings.items);
}

static void close_home(void *self)
{
    Home *home = self;
    stop_demo(home);
    ARRAY_FREE(home->more);
    ARRAY_FREE(home->meetings);
}

static const PageType FIRST_PAGE = {
    .title = "glacis",
    .subtitle = "tower defence",
    .note = {GLACIS_VERSION},
    .in_sidebar = true,
    .draw_above = draw_home,
    .write_row = write_row,
    .row_hint = hint,
    .keys = {{ACTION_SELECT, "choose", .run = choose}},
    .load = load,
    .other_act = other_act,
    .close = close_home,
    .screen = {.pace = pace, .tick = tick},
};

static const PageType SECOND_PAGE = {
    .in_sidebar = true,
    .draw_above = draw_logo,
    .write_row = write_row,
    .row_hint = hint,
    .keys = {{ACTION_SELECT, "choose", .run = choose},
             {ACTION_CANCEL, "back", .run = page_close}},
    .screen.overlay = true,
};

void title_more(Ui *ui)
{
    MenuPage *page = page_open(ui, &SECOND_PAGE, sizeof *page);
    page->items = home_of(ui)->menu->more;
    page->page.list.count = home_of(ui)->menu->more_count;
}

static void insert_item(Home *home, int row, MenuItem item)
{
    ARRAY_INSERT(home->more, row, item);
    home->usual = (Menu){ITEMS, LENGTH(ITEMS), home->more.items,
                         .more_count = home->more.count};
}

void title_open(Ui *ui)
{
    Home *home = page_open(ui, &FIRST_PAGE, sizeof *home);
    ui->toggle_help = help_toggle;
    home->menu = &home->usual;
    for (int i = 0; i < LENGTH(MORE); i++)
        insert_item(home, i, MORE[i]);
}

void title_offer(Ui *ui, MenuItem item)
{
    Home *home = home_of(ui);
    int row = 0;
    while (home->more.items[row].open != saves_open)
        row++;
    insert_item(home, row, item);
}

void title_use_menu(Ui *ui, Menu *menu)
{
    home_of(ui)->menu = menu;
}
