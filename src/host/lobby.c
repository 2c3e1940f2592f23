#include "host/lobby.h"

#include "base/plural.h"
#include "host/limits.h"
#include "host/presence.h"
#include "host/watch.h"
#include "screens/learn/menu.h"
#include "screens/menus/maps.h"
#include "screens/menus/records.h"
#include "screens/menus/scores.h"
#include "screens/menus/settings.h"
#include "screens/play/start.h"
#include "screens/siege/menu.h"
#include "screens/together/menu.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

static bool has_room(Ui *ui)
{
    if (!saves_are_full(ui->store))
        return true;
    Phrase text = phrase(SAVES_FULL ".", host_config(ui->store)->saves);
    saves_open(ui);
    dialog_tell(ui, "No room", title_of(text.text).text);
    return false;
}

static const MenuItem ITEMS[] = {
    {"Continue", .open = title_continue},
    {"Campaign", CAMPAIGN_ABOUT, campaign_open, .starts_game = true},
    {"Siege", SIEGE_ABOUT, siege_menu_open, .starts_game = true},
    {"Today's siege",
     "The same run for everyone, until midnight UTC. Only your first try "
     "counts.",
     siege_play_daily, .starts_game = true},
    {"Together", TOGETHER_ABOUT, together_menu_open, .starts_game = true},
    {"Who is playing", "Watch another player's game, live.",
     .open = who_open},
    {"More...",
     "Skirmish, Sortie, the leaderboards, your records and the settings.",
     .open = title_more},
    {"Quit", "", .open = title_quit},
};

static const MenuItem MORE[] = {
    {"Skirmish", SKIRMISH_ABOUT, skirmish_open, .starts_game = true},
    {"Sortie", "The arcade game: you are the gun.", sortie_open,
     .starts_game = true},
    {"Lessons", "See how a game works, on this one.",
     .open = lesson_menu_open},
    {"Leaderboards", "Each player's best, by map, difficulty and day.",
     .open = score_screen_open},
    {"Saved games", "The games that you have not finished.",
     .open = saves_open},
    {"Replays", "Watch a finished game, or play on from any point in it.",
     .open = replays_open},
    {"Settings", "The look, the keys, and whether you can be watched.",
     .open = settings_open},
};

/* An editor may have saved the file with CRLF or tabs. */
static void read_message(Lobby *lobby, const Store *store)
{
    /* `admin verify` reports a file that can't be read. */
    char *text = store_read(store, STORE_MESSAGE, IGNORE_PROBLEMS);
    int length = 0;
    for (const char *at = text ? text : "";
         *at && length < LENGTH(lobby->message) - 1; at++)
        if (*at != '\r')
            lobby->message[length++] = (char)(*at == '\t' ? ' ' : *at);
    while (length > 0 && strchr(" \n", lobby->message[length - 1]))
        length--;
    lobby->message[length] = '\0';
    free(text);
}

/* A pack is two menus deep, so the notice names it. */
static void add_packs(Lobby *lobby, const Store *store)
{
    Names names = store_list_packs(store);
    for (int i = 0; i < names.count; i++) {
        Pack *pack = store_open_pack(store, names.items[i], IGNORE_PROBLEMS);
        size_t used = strlen(lobby->message);
        if (pack)
            snprintf(lobby->message + used, sizeof lobby->message - used,
                     "%sThe pack \"%s\" is under More, in Skirmish.",
                     used ? "\n" : "", pack->name);
        pack_free(pack);
    }
    names_free(&names);
}

static void on_top(Menu *menu, Ui *ui)
{
    Lobby *lobby = (Lobby *)menu;
    read_message(lobby, ui->store);
    add_packs(lobby, ui->store);
    Statuses who = presence_list(ui->store);
    lobby->others = MAX(who.count - 1, 0);
    ARRAY_FREE(who);
}

/* It goes at the bottom of the board, so that some of the demo game shows. */
static void draw_message(const Lobby *lobby, Ui *ui)
{
    Box board = ui->layout.board;
    Box box = box_centred(board, 2 * BOARD_WIDTH - 4, board.height);
    Pen trial = ui_pen(ui, (Box){0, 0, box.width - 4, 0});
    pen_paragraphs(&trial, INK_TEXT, lobby->message);
    box.height = MIN(trial.y + 2, board.height);
    box.y += board.height - box.height;
    Pen pen = pen_frame(&ui->canvas, ui->look, box, "Notice");
    pen_paragraphs(&pen, INK_TEXT, lobby->message);
}

static void draw(const Menu *menu, Ui *ui)
{
    const Lobby *lobby = (const Lobby *)menu;
    Pen pen = title_bar(ui, "glacis");
    pen_write(&pen, INK_TEXT, "   Welcome, %s.", ui->store->player);
    if (lobby->others > 0)
        pen_right(&pen, INK_DIM, "%s here",
                  counted(lobby->others, "other").text);
    if (*lobby->message)
        draw_message(lobby, ui);
}

void lobby_start(Lobby *lobby, Ui *ui)
{
    *lobby = (Lobby){.menu = {ITEMS, LENGTH(ITEMS), MORE, LENGTH(MORE),
                              on_top, draw, has_room}};
    title_use_menu(ui, &lobby->menu);
}
