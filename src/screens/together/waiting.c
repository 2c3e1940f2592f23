#include "screens/together/waiting.h"

#include "render/seats.h"
#include "screens/play/stage_picture.h"
#include "screens/together/game.h"
#include "ui/dialog.h"
#include "ui/page.h"

typedef struct Room Room;

typedef struct {
    Observer observer;
    Room *room;
} RoomObserver;

struct Room {
    Page page;
    RoomObserver watcher;
    Table *table; /* NULL once the game has it */
    Phrase hint;
};

static const BotKind PARTNERS[] = {BOT_GREEDY, BOT_ACE};

/* The rows are the bots that can take a free seat. */
static int load(void *self)
{
    Room *room = self;
    const Store *store = room->table->store;
    const Roster *roster = table_roster(room->table);
    bool is_full = roster_count(roster, SEAT_FREE) == 0;
    room->hint =
        is_full
            ? phrase("It starts when the others ask for it too.")
            : phrase("It starts when every seat is taken. %s can "
                     "join from %s.",
                     *roster->friends ? "Your friends" : "Anyone",
                     store->policy ? "the lobby"
                                   : "the title menu, in another terminal");
    if (store->is_alone)
        room->hint = phrase("Add a bot for each free seat.");
    return is_full ? 0 : LENGTH(PARTNERS);
}

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    Room *room = ((RoomObserver *)observer)->room;
    Table *table = room->table;
    if (!table || room->page.screen.closed)
        return NEVER;
    int64_t changes = table->changes;
    int free_seats = roster_count(table_roster(table), SEAT_FREE);
    int64_t next_look = table_catch_up(table);
    if (table_roster(table)->has_begun ||
        roster_count(table_roster(table), SEAT_FREE) < free_seats)
        ui_call_player(ui);
    ui->changed |= table->changes != changes;
    list_set_count(&room->page.list, load(room));
    if (!table_roster(table)->has_begun)
        return next_look;
    ui_close_above(ui, &room->page.screen);
    room->page.screen.closed = true;
    room->table = NULL;
    shared_game_open(ui, table, waiting_open);
    return 0;
}

static void draw_title(const void *self, Pen *pen)
{
    pen_write(pen, INK_TEXT, "%s", ((const Screen *)self)->map->name);
    pen_right(pen, INK_GOLD, "Waiting for players");
}

static void draw_seats(void *self, Pen *pen)
{
    const Room *room = self;
    const Roster *roster = table_roster(room->table);
    const World *world = &room->table->copy.session->world;
    draw_scene(room->page.ui, world, NULL);
    section(pen, "Seats");
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        seat_badge(pen, i);
        if (seat->state == SEAT_FREE)
            pen_write(pen, INK_DIM, "free");
        else
            pen_write(pen, seat->state == SEAT_ABSENT ? INK_DIM : seat_ink(i),
                      "%s", seat->name);
        const Unit *unit = world_commander(world, i);
        if (unit)
            pen_right(pen, INK_DIM, " %s", unit->commander->name);
        pen_next_row(pen);
    }
    pen_next_row(pen);
    if (room->page.list.count > 0)
        section(pen,
                room->table->store->is_alone ? "Add a bot" : "Or add a bot");
}

static void write_row(const void *self, Row *row)
{
    (void)self;
    cell(row, INK_TEXT, row->index ? "ace: strong" : "greedy: gentle");
}

static void add_bot(void *self)
{
    const Room *room = self;
    table_post_text(room->table, NOTE_BOT,
                    BOT_NAMES[PARTNERS[room->page.list.chosen]]);
}

static void close_room(void *self)
{
    Room *room = self;
    ui_remove_observer(room->page.ui, &room->watcher.observer);
    if (!room->table)
        return;
    Session *session = room->table->copy.session;
    meeting_leave(room->table);
    session_free(session);
}

static const PageType ROOM = {
    .draw_title = draw_title,
    .in_sidebar = true,
    .draw_above = draw_seats,
    .write_row = write_row,
    .keys = {{ACTION_SELECT, "add this bot", .run = add_bot},
             {ACTION_CANCEL, "leave", .run = page_close}},
    .load = load,
    .close = close_room,
};

void waiting_open(Ui *ui, Table *table)
{
    if (table_roster(table)->has_begun) {
        shared_game_open(ui, table, waiting_open);
        return;
    }
    Room *room = page_open(ui, &ROOM, sizeof *room);
    room->page.type.title = table->log.head.is_versus ? "Versus" : "Co-op";
    room->page.type.hint = room->hint.text;
    room->page.screen.map = table->copy.session->map;
    room->watcher = (RoomObserver){{observe}, room};
    room->table = table;
    ui_add_observer(ui, &room->watcher.observer);
}

void waiting_open_or_report(Ui *ui, Table *table, Problems *problems)
{
    if (table)
        waiting_open(ui, table);
    else
        dialog_report(ui, "No seat", "", problems);
}

void waiting_fill(Table *table, const char *bot)
{
    for (int free = roster_count(table_roster(table), SEAT_FREE); free > 0;
         free--)
        table_post_text(table, NOTE_BOT, bot);
}

/* Remembers which game to join, while the player types a name. */
typedef struct {
    Screen screen;
    Ui *ui;
    Meeting meeting;
} Naming;

static void take_name(void *self, const char *name)
{
    Naming *naming = self;
    Ui *ui = naming->ui;
    naming->screen.closed = true;
    if (!player_name_is_valid(name)) {
        ui_say(ui, INK_BAD, "A name is " PLAYER_RULE ".");
        return;
    }
    store_rename(ui->store, name);
    waiting_join(ui, &naming->meeting);
}

void waiting_join(Ui *ui, const Meeting *meeting)
{
    if (!ui->store->policy &&
        roster_has_name_clash(&meeting->roster, ui->store->player)) {
        Naming *naming = dialog_asker(ui, sizeof *naming);
        naming->ui = ui;
        naming->meeting = *meeting;
        prompt_open(ui, naming, "Your name: ",
                    "Another player has your name. Type a different one.",
                    take_name);
        return;
    }
    Problems problems = {0};
    waiting_open_or_report(
        ui, meeting_join(ui->store, meeting->id, &problems), &problems);
}

Phrase phrase_meeting(const Meeting *meeting)
{
    const Roster *roster = &meeting->roster;
    const char *mode = meeting->head.is_versus ? "versus" : "co-op";
    if (roster->has_begun)
        return phrase("Your seat is kept: %s on %s.", mode,
                      meeting->head.game.name);
    int wanted = roster->count - roster_count(roster, SEAT_PRESENT) -
                 roster_count(roster, SEAT_BOT);
    return phrase("%s waits for %d more: %s on %s.", meeting_host(meeting),
                  wanted, mode, meeting->head.game.name);
}
