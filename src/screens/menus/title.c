#include "screens/menus/title.h"

#include "bot/bot.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "screens/menus/help.h"
#include "screens/menus/maps.h"
#include "screens/menus/records.h"
#include "screens/menus/resume.h"
#include "screens/menus/scores.h"
#include "screens/menus/settings.h"
#include "screens/play/kinds.h"
#include "screens/play/stage.h"
#include "screens/play/start.h"
#include "screens/siege/menu.h"
#include "screens/together/menu.h"
#include "screens/together/waiting.h"
#include "ui/widgets.h"

/* The bot rests when nobody is watching, so an idle link goes quiet. */
enum { DEMO_TICKS = 60 * TICKS_PER_SECOND };

/* Enough for a show from the first wave on. */
enum { DEMO_GOLD = 900 };

typedef struct {
    Screen screen;
    Menu *menu;
    Menu usual;
    ARRAY(MenuItem) more; /* of that one */
    List list;
    int saves;
    Summary newest;
    Meetings meetings; /* that the player could join */
    Session *demo;
    Pilot bot;
    Flashes flashes;
    int ticks_left;
} Home;

void title_continue(Ui *ui)
{
    if (!resume_newest(ui))
        ui_say(ui, INK_BAD, "That game is no longer there.");
}

void title_quit(Ui *ui)
{
    ui->screens.items[0]->closed = true;
}

void title_more(Ui *ui)
{
    const Menu *menu = ((Home *)ui->screens.items[0])->menu;
    more_open(ui, menu->more, menu->more_count);
}

static const MenuItem ITEMS[] = {
    {"Continue", NULL, title_continue},
    {"Campaign", CAMPAIGN_ABOUT, campaign_open},
    {"Siege", SIEGE_ABOUT, siege_menu_open},
    {"Together", TOGETHER_ABOUT, together_menu_open},
    {"Skirmish", SKIRMISH_ABOUT, skirmish_open},
    {"More...",
     "Sortie, lessons, the map editor, your records and the settings.",
     title_more},
    {"Quit", "", title_quit},
};

static const MenuItem MORE[] = {
    {"Sortie", "The arcade game: you are the gun.", sortie_open},
    {"Saved games", "All that you have not finished.", saves_open},
    {"Replays", "Watch a finished game, or take it over.", replays_open},
    {"Scores", "The best games, by map and difficulty.", score_screen_open},
    {"Settings", "The look, the mouse and the keys.", settings_open},
};

/* Continue is there only when it has something to open. */
static int first_item(const Home *home)
{
    return home->saves == 0;
}

static const MenuItem *item_at(const Home *home, int row)
{
    return &home->menu->items[first_item(home) + row];
}

static void flash(void *home, const World *world)
{
    flashes_add(&((Home *)home)->flashes, world);
}

static void stop_demo(Screen *screen, Ui *ui)
{
    (void)ui;
    Home *home = (Home *)screen;
    pilot_stop(&home->bot);
    session_free(home->demo);
    home->demo = NULL;
}

static void start_demo(Home *home, Ui *ui)
{
    stop_demo(&home->screen, ui);
    Problems problems = {0};
    Map *map = must_have(catalog_open(SKIRMISH_FILES[0].name, &problems));
    map->balance.gold = DEMO_GOLD;
    home->demo = session_new(map, HARD, (uint64_t)ui->now);
    home->demo->listener = (Listener){.happened = flash, .context = home};
    home->screen.map = map;
    bot_board(&home->bot, BOT_GREEDY, home->demo->seed);
    pilot_steer(&home->bot, home->demo);
}

static void look_for_company(Home *home, const Ui *ui)
{
    ARRAY_FREE(home->meetings);
    home->meetings = meeting_list(ui->store);
}

static void on_top(Screen *screen, Ui *ui)
{
    Home *home = (Home *)screen;
    Folder folder = folder_list_newest(ui->store, PLACE_SAVES, 1);
    if ((folder.count > 0) != (home->saves > 0))
        home->list.chosen = 0;
    home->saves = folder.count;
    home->newest = folder.count ? folder.items[0].summary : (Summary){0};
    home->list.count = home->menu->count - first_item(home);
    folder_free(&folder);
    look_for_company(home, ui);
    if (home->menu->on_top)
        home->menu->on_top(home->menu, ui);
    home->ticks_left = DEMO_TICKS;
    if (!home->demo)
        start_demo(home, ui);
}

static int pace(const Screen *screen)
{
    return ((const Home *)screen)->ticks_left > 0 ? PACE_NORMAL : 0;
}

static void tick(Screen *screen, Ui *ui)
{
    Home *home = (Home *)screen;
    if (--home->ticks_left % (2 * TICKS_PER_SECOND) == 0)
        look_for_company(home, ui);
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
    Pen pen = ui_pen(ui, *ui->message.text ? ui->layout.preview
                                           : ui->layout.message);
    pen_paper(&pen, pen.box, INK_PAPER);
    button(ui, &pen, ACTION_JOIN, "join");
    pen_write(&pen, INK_GOLD, "%s",
              phrase_meeting(home->meetings.items).text);
    if (count > 1)
        pen_write(&pen, INK_DIM, " %d more in Together.", count - 1);
}

static void draw(Screen *screen, Ui *ui)
{
    Home *home = (Home *)screen;
    Pen pen = title_bar(ui, "glacis");
    pen_write(&pen, INK_DIM, "   tower defence for a terminal");
    pen_right(&pen, INK_DIM, "%s", GLACIS_VERSION);
    if (!home->demo)
        return;
    draw_scene(ui, &home->demo->world, &home->flashes);
    if (home->menu->draw)
        home->menu->draw(home->menu, ui);

    pen = menu_pen(ui);
    for (int i = -1; list_row(ui, &home->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s", item_at(home, i)->label);

    const char *about = item_at(home, home->list.chosen)->about;
    const Summary *game = &home->newest;
    pen = ui_pen(ui, ui->layout.preview);
    if (about)
        pen_write(&pen, INK_HINT, "%s", about);
    else if (*game->name)
        pen_write(&pen, INK_HINT, "%s: %s %d, with %d lives.",
                  billing_of(game).text, appearance_of(game->kind)->round,
                  game->wave, game->lives);
    draw_invitation(home, ui);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_UP, "");
    button(ui, &pen, ACTION_DOWN, "move");
    button(ui, &pen, ACTION_SELECT, "choose");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Home *home = (Home *)screen;
    home->ticks_left = DEMO_TICKS;
    if (act.action == ACTION_JOIN && home->meetings.count > 0)
        waiting_join(ui, home->meetings.items);
    if (list_act(&home->list, act))
        item_at(home, home->list.chosen)->open(ui);
}

static void close_home(Screen *screen, Ui *ui)
{
    stop_demo(screen, ui);
    ARRAY_FREE(((Home *)screen)->more);
    ARRAY_FREE(((Home *)screen)->meetings);
}

static void insert_item(Home *home, int place, MenuItem item)
{
    ARRAY_INSERT(home->more, place, item);
    home->usual = (Menu){ITEMS, LENGTH(ITEMS), home->more.items,
                         .more_count = home->more.count};
}

void title_open(Ui *ui)
{
    static const ScreenOps OPS = {
        IN_MENU,      .draw = draw,     .act = act,         .pace = pace,
        .tick = tick, .on_top = on_top, .close = close_home};
    Home *home = ui_push(ui, &OPS, sizeof *home);
    ui->toggle_help = help_toggle;
    home->menu = &home->usual;
    for (int i = 0; i < LENGTH(MORE); i++)
        insert_item(home, i, MORE[i]);
}

void title_offer(Ui *ui, MenuItem item)
{
    Home *home = (Home *)ui->screens.items[0];
    int place = 0;
    while (home->more.items[place].open != saves_open)
        place++;
    insert_item(home, place, item);
}

void title_use_menu(Ui *ui, Menu *menu)
{
    ((Home *)ui->screens.items[0])->menu = menu;
}
