#include "screens/together/menu.h"

#include "content/cards/hand.h"
#include "content/load.h"
#include "match/match.h"
#include "screens/menus/map_list.h"
#include "screens/together/ladder_page.h"
#include "screens/together/waiting.h"
#include "ui/dialog.h"
#include "ui/prompt.h"
#include "ui/widgets.h"

/* The open games come after these. */
enum { COOP, VERSUS, SEATS, DIFFICULTY, FRIENDS, LADDER, FIXED_ROWS };

enum { REFRESH = 2 * SECOND, FRIENDS_LENGTH = 200 };

typedef struct {
    Screen screen;
    Meetings meetings;
    List list;
    int seats, difficulty;
    char friends[FRIENDS_LENGTH + 1];
    MapList maps; /* that a dialog is offering */
} TogetherMenu;

/* The choice stays on its game as others come and go. */
static void refresh(Screen *screen, Ui *ui)
{
    TogetherMenu *menu = (TogetherMenu *)screen;
    if (ui->last_on_top != screen)
        return;
    Meetings before = menu->meetings;
    int was = menu->list.chosen - FIXED_ROWS;
    menu->meetings = meeting_list(ui->store);
    menu->list.count = FIXED_ROWS + menu->meetings.count;
    menu->list.chosen = was < 0 ? menu->list.chosen : COOP;
    for (int i = 0; i < menu->meetings.count && was >= 0; i++)
        if (strcmp(menu->meetings.items[i].id, before.items[was].id) == 0)
            menu->list.chosen = FIXED_ROWS + i;
    ARRAY_FREE(before);
    screen->alarm = ui->now + REFRESH;
    ui->changed = true;
}

static void open_table(Screen *screen, Ui *ui, int place)
{
    TogetherMenu *menu = (TogetherMenu *)screen;
    Problems problems = {0};
    Map *map =
        map_require(map_list_open(&menu->maps, place, ui->store, &problems),
                    DEFENCE, &problems);
    if (map && !map_mode(map)->fixed_seats)
        map = hand_seat(map, menu->seats, &problems);
    Table *table =
        map ? meeting_open(ui->store,
                           session_new(map, (Difficulty)menu->difficulty,
                                       match_fresh_seed(map)),
                           menu->friends, &problems)
            : NULL;
    waiting_open_or_report(ui, table, &problems);
}

static void offer_maps(Screen *screen, Ui *ui, int source)
{
    static const char *const PACKS[] = {"coop", "campaign", NULL, "versus"};
    TogetherMenu *menu = (TogetherMenu *)screen;
    map_list_free(&menu->maps);
    menu->maps =
        PACKS[source]
            ? map_list_pack(ui->store, must_have(pack_open(PACKS[source],
                                                           &(Problems){0})))
            : map_list_skirmish(ui->store, (int)(ui->now % 100000));
    Dialog *dialog = dialog_open(ui, screen, "Map", "", open_table);
    for (int i = 0; i < menu->maps.items.count; i++)
        if (menu->maps.items.items[i].kind != OFFER_PACK)
            dialog_add(dialog, i, "%s", menu->maps.items.items[i].name);
}

static void offer_sources(TogetherMenu *menu, Ui *ui)
{
    static const char *const NAMES[] = {"Maps made for co-op",
                                        "The campaign's maps",
                                        "Skirmish maps, and your own"};
    Dialog *dialog = dialog_open(ui, &menu->screen, "Co-op", "", offer_maps);
    for (int i = 0; i < LENGTH(NAMES); i++)
        dialog_add(dialog, i, "%s", NAMES[i]);
}

static void take_friends(Screen *screen, Ui *ui, const char *text)
{
    (void)ui;
    snprintf(((TogetherMenu *)screen)->friends, FRIENDS_LENGTH + 1, "%s",
             text + strspn(text, ", "));
}

static void write_row(const TogetherMenu *menu, Pen *pen, int row)
{
    enum { VALUE_AT = 24 };
    static const char *const LABELS[] = {
        "Open a co-op game", "Open a versus match", "  Seats in co-op",
        "  Difficulty",      "  Who may join",      "The versus ladder"};
    if (row >= FIXED_ROWS) {
        pen_write(
            pen, INK_GOLD, "Join: %s",
            phrase_meeting(&menu->meetings.items[row - FIXED_ROWS]).text);
        return;
    }
    Phrase values[] = {
        {"Hold one map together."},
        {"Defend your half, and send enemies to theirs."},
        phrase("%d", menu->seats),
        phrase("%s", DIFFICULTY_NAMES[menu->difficulty]),
        phrase("%s", *menu->friends ? menu->friends : "anyone"),
        {""}};
    pen_write(pen, *LABELS[row] == ' ' ? INK_TEXT : INK_STRONG, "%s",
              LABELS[row]);
    pen_tab(pen, VALUE_AT);
    pen_write(pen, *LABELS[row] == ' ' ? INK_HINT : INK_TEXT, "%s",
              values[row].text);
}

static void draw(Screen *screen, Ui *ui)
{
    TogetherMenu *menu = (TogetherMenu *)screen;
    Pen pen = title_bar(ui, "Together");
    pen_right(&pen, INK_DIM, "You are %s", ui->store->player);
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);)
        write_row(menu, &pen, i);
    pen_next_row(&pen);
    if (menu->meetings.count == 0)
        pen_wrap(&pen, INK_DIM,
                 "Nobody is waiting now. Open a game: %s, or a bot can take "
                 "a seat at once.",
                 ui->store->policy
                     ? "the lobby shows it to the others"
                     : "another terminal can join it from the title");
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    enum { VERSUS_MAPS = 3 };
    TogetherMenu *menu = (TogetherMenu *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    bool chosen = list_act(&menu->list, act);
    int row = menu->list.chosen,
        step = chosen ? 1 : action_step(act.action).x;
    if (row == SEATS)
        menu->seats = 2 + wrap(menu->seats - 2 + step, SEATS_MAX - 1);
    if (row == DIFFICULTY)
        menu->difficulty = wrap(menu->difficulty + step, DIFFICULTIES);
    if (!chosen)
        return;
    if (row == COOP)
        offer_sources(menu, ui);
    else if (row == VERSUS)
        offer_maps(screen, ui, VERSUS_MAPS);
    else if (row == FRIENDS)
        prompt_open(ui, screen, "Friends: ",
                    "Their names, with commas between; or none, for anyone.",
                    take_friends);
    else if (row == LADDER)
        ladder_page_open(ui);
    else if (row >= FIXED_ROWS)
        waiting_join(ui, &menu->meetings.items[row - FIXED_ROWS]);
}

static void close_menu(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((TogetherMenu *)screen)->meetings);
    map_list_free(&((TogetherMenu *)screen)->maps);
}

void together_menu_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU,           .draw = draw,
                                  .act = act,        .on_alarm = refresh,
                                  .on_top = refresh, .close = close_menu};
    TogetherMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    menu->seats = 2;
    menu->difficulty = NORMAL;
}
