#include "screens/together/menu.h"

#include "content/cards/hand.h"
#include "content/load.h"
#include "match/match.h"
#include "screens/menus/commanders.h"
#include "screens/menus/map_list.h"
#include "screens/together/ladder_page.h"
#include "screens/together/waiting.h"
#include "ui/dialog.h"
#include "ui/page.h"

/* The open games come after these. */
enum { COOP, VERSUS, SEATS, DIFFICULTY, FRIENDS, LADDER, FIXED_ROWS };

enum { FRIENDS_LENGTH = 200 };

typedef struct {
    Page page;
    Meetings meetings;
    Phrase trouble; /* why some games can't be listed, or "" */
    int seats, difficulty;
    char friends[FRIENDS_LENGTH + 1];
    MapList maps; /* that a dialog is offering */
} TogetherMenu;

static const char *const LABELS[FIXED_ROWS] = {
    "Open a co-op game", "Open a versus match", "  Seats in co-op",
    "  Difficulty",      "  Who may join",      "The versus ladder"};

static int load(void *self)
{
    TogetherMenu *menu = self;
    if (menu->page.ui->store->is_alone)
        return FRIENDS;
    /* Joining a game can change the name. */
    menu->page.type.note = phrase("You are %s", menu->page.ui->store->player);
    ARRAY_FREE(menu->meetings);
    menu->meetings = meeting_list(menu->page.ui->store);
    Problems problems = {0};
    menu->trouble = meeting_can_see_all(menu->page.ui->store, &problems)
                        ? (Phrase){""}
                        : phrase("%s", problems.lines[0]);
    problems_clear(&problems);
    return FIXED_ROWS + menu->meetings.count;
}

static const Meeting *meeting_in(const TogetherMenu *menu, int row)
{
    return &menu->meetings.items[row - FIXED_ROWS];
}

static Phrase row_id(const void *self, int row)
{
    return phrase("%s",
                  row < FIXED_ROWS ? LABELS[row] : meeting_in(self, row)->id);
}

static void open_table(Ui *ui, Session *session, void *friends)
{
    Problems problems = {0};
    waiting_open_or_report(
        ui, meeting_open(ui->store, session, friends, &problems), &problems);
}

static void open_map(void *self, int index)
{
    TogetherMenu *menu = self;
    Ui *ui = menu->page.ui;
    Problems problems = {0};
    Map *map =
        map_require(map_list_open(&menu->maps, index, ui->store, &problems),
                    DEFENCE, &problems);
    if (map && !map_mode(map)->fixed_seats)
        map = hand_seat(map, menu->seats, &problems);
    if (map)
        commanders_choose(ui,
                          session_new(map, (Difficulty)menu->difficulty,
                                      match_fresh_seed(map)),
                          open_table, menu->friends);
    else
        waiting_open_or_report(ui, NULL, &problems);
}

static void offer_maps(void *self, int source)
{
    static const char *const PACKS[] = {"coop", "campaign", NULL, "versus"};
    TogetherMenu *menu = self;
    Ui *ui = menu->page.ui;
    map_list_free(&menu->maps);
    menu->maps =
        PACKS[source]
            ? map_list_pack(ui->store, must_have(pack_open(PACKS[source],
                                                           IGNORE_PROBLEMS)))
            : map_list_skirmish(ui->store, (int)(ui->now % 100000));
    Dialog *dialog = dialog_open(ui, menu, "Map", "", open_map);
    for (int i = 0; i < menu->maps.items.count; i++)
        if (menu->maps.items.items[i].kind != ITEM_PACK)
            dialog_add(dialog, i, "%s", menu->maps.items.items[i].name);
}

static void offer_sources(TogetherMenu *menu, Ui *ui)
{
    static const char *const NAMES[] = {"Maps made for co-op",
                                        "The campaign's maps",
                                        "Skirmish maps, and your own"};
    Dialog *dialog = dialog_open(ui, menu, "Co-op", "", offer_maps);
    for (int i = 0; i < LENGTH(NAMES); i++)
        dialog_add(dialog, i, "%s", NAMES[i]);
}

static void take_friends(void *self, const char *text)
{
    TogetherMenu *menu = self;
    snprintf(menu->friends, FRIENDS_LENGTH + 1, "%s",
             text + strspn(text, ", "));
}

static void write_row(const void *self, Row *row)
{
    const TogetherMenu *menu = self;
    int index = row->index;
    if (index >= FIXED_ROWS) {
        cell_to_end(row, INK_GOLD, "Join: %s",
                    phrase_meeting(meeting_in(menu, index)).text);
        return;
    }
    Phrase values[FIXED_ROWS] = {
        [COOP] = {"Defend one map together."},
        [VERSUS] = {"Defend your half, and send enemies to theirs."},
        [SEATS] = phrase("%d", menu->seats),
        [DIFFICULTY] = phrase("%s", DIFFICULTY_NAMES[menu->difficulty]),
        [FRIENDS] = phrase("%s", *menu->friends ? menu->friends : "anyone")};
    bool is_setting = index >= SEATS && index <= FRIENDS;
    cell(row, is_setting ? INK_TEXT : INK_STRONG, "%s", LABELS[index]);
    cell(row, is_setting ? INK_HINT : INK_TEXT, "%s", values[index].text);
}

static void draw_advice(const void *self, Pen *pen)
{
    const TogetherMenu *menu = self;
    if (menu->meetings.count > 0)
        return;
    pen_next_row(pen);
    pen_paragraphs(pen, INK_BAD, menu->trouble.text);
    pen_wrap(pen, INK_DIM,
             menu->page.ui->store->policy
                 ? "Nobody is waiting now. Open a game, and the others will "
                   "see it in the lobby. Or play with a bot."
                 : "Nobody is waiting now. Open a game, and join it from the "
                   "title menu in another terminal. Or play with a bot.");
}

static void change_setting(void *self, int step)
{
    TogetherMenu *menu = self;
    if (menu->page.list.chosen == SEATS)
        menu->seats = 2 + wrap(menu->seats - 2 + step, SEATS_MAX - 1);
    else if (menu->page.list.chosen == DIFFICULTY)
        menu->difficulty = wrap(menu->difficulty + step, DIFFICULTIES);
}

static void choose(void *self)
{
    enum { VERSUS_MAPS = 3 };
    TogetherMenu *menu = self;
    Ui *ui = menu->page.ui;
    switch (menu->page.list.chosen) {
    case COOP: offer_sources(menu, ui); break;
    case VERSUS: offer_maps(menu, VERSUS_MAPS); break;
    case SEATS:
    case DIFFICULTY: change_setting(menu, 1); break;
    case FRIENDS:
        prompt_open(
            ui, self, "Friends: ",
            "Type names, with commas between. With none, anyone may join.",
            take_friends);
        break;
    case LADDER: ladder_page_open(ui); break;
    default: waiting_join(ui, meeting_in(menu, menu->page.list.chosen));
    }
}

static void close_menu(void *self)
{
    TogetherMenu *menu = self;
    ARRAY_FREE(menu->meetings);
    map_list_free(&menu->maps);
}

static const PageType TOGETHER = {
    .title = "Together",
    .write_row = write_row,
    .draw_below = draw_advice,
    .keys = {{ACTION_SELECT, "choose", .run = choose},
             {ACTION_RIGHT, .turn = change_setting},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .reload_time = 2 * (int64_t)SECOND,
    .row_id = row_id,
    .close = close_menu,
};

void together_menu_open(Ui *ui)
{
    TogetherMenu *menu = page_open(ui, &TOGETHER, sizeof *menu);
    menu->seats = 2;
    menu->difficulty = NORMAL;
    if (ui->store->is_alone) {
        PageType *type = &menu->page.type;
        type->subtitle = "with a bot";
        type->draw_below = NULL;
        type->reload_time = 0;
    }
}
