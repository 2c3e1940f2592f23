#include "screens/together/waiting.h"

#include "render/seats.h"
#include "screens/together/game.h"
#include "ui/dialog.h"
#include "ui/prompt.h"
#include "ui/widgets.h"

typedef struct Room Room;

typedef struct {
    Observer observer;
    Room *room;
} RoomObserver;

struct Room {
    Screen screen;
    RoomObserver watcher;
    Table *table; /* NULL once the game has it */
    List list;    /* of the bots on offer */
};

static const BotKind PARTNERS[] = {BOT_GREEDY, BOT_ACE};

static int64_t observe(Observer *observer, Ui *ui, int64_t now)
{
    (void)now;
    Room *room = ((RoomObserver *)observer)->room;
    Table *table = room->table;
    if (!table || room->screen.closed)
        return NEVER;
    int64_t changes = table->changes;
    int64_t next_look = table_catch_up(table);
    ui->changed |= table->changes != changes;
    if (!table_roster(table)->has_begun)
        return next_look;
    ui_close_above(ui, &room->screen);
    room->screen.closed = true;
    room->table = NULL;
    shared_game_open(ui, table, waiting_open);
    return 0;
}

static void draw_seats(Pen *pen, const Roster *roster)
{
    section(pen, "Seats");
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        seat_badge(pen, i);
        if (seat->state == SEAT_FREE)
            pen_write(pen, INK_DIM, "free");
        else
            pen_write(pen, seat->state == SEAT_ABSENT ? INK_DIM : seat_ink(i),
                      "%s", seat->name);
        pen_next_row(pen);
    }
    pen_next_row(pen);
}

static void draw(Screen *screen, Ui *ui)
{
    Room *room = (Room *)screen;
    const Table *table = room->table;
    const Roster *roster = table_roster(table);
    const char *friends = roster->friends;
    Pen pen = title_bar(ui, table->log.head.is_versus ? "Versus" : "Co-op");
    pen_write(&pen, INK_TEXT, "   %s", screen->map->name);
    pen_right(&pen, INK_GOLD, "Waiting for players");
    draw_scene(ui, &table->copy.session->world, NULL);
    pen = side_pen(ui);
    draw_seats(&pen, roster);
    room->list.count = roster_count(roster, SEAT_FREE) ? LENGTH(PARTNERS) : 0;
    if (room->list.count)
        section(&pen, "Or seat a bot");
    for (int i = -1; list_row(ui, &room->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s", i ? "ace: strong" : "greedy: gentle");
    pen = ui_pen(ui, ui->layout.preview);
    pen.box.height = *ui->message.text ? 1 : 2;
    if (room->list.count == 0)
        pen_wrap(&pen, INK_HINT, "It starts when the others ask for it too.");
    else
        pen_wrap(
            &pen, INK_HINT,
            "It starts when every seat is taken. %s can join from %s, or "
            "with: join %s",
            *friends ? "Your friends" : "Anyone",
            table->store->policy ? "the lobby"
                                 : "the title of another terminal",
            table->store->player);
    pen = key_bar(ui);
    if (room->list.count)
        button(ui, &pen, ACTION_SELECT, "seat this bot");
    button(ui, &pen, ACTION_CANCEL, "leave");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Room *room = (Room *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    if (list_act(&room->list, act))
        table_post_text(room->table, NOTE_BOT,
                        BOT_NAMES[PARTNERS[room->list.chosen]]);
}

static void close_waiting(Screen *screen, Ui *ui)
{
    Room *room = (Room *)screen;
    ui_remove_observer(ui, &room->watcher.observer);
    if (!room->table)
        return;
    Session *session = room->table->copy.session;
    meeting_leave(room->table);
    session_free(session);
}

void waiting_open(Ui *ui, Table *table)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .close = close_waiting};
    if (table_roster(table)->has_begun) {
        shared_game_open(ui, table, waiting_open);
        return;
    }
    Room *room = ui_push(ui, &OPS, sizeof *room);
    room->screen.map = table->copy.session->map;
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

/* Holds on to which table was meant while the name is typed. */
typedef struct {
    Screen screen;
    Meeting meeting;
} Naming;

static void take_name(Screen *screen, Ui *ui, const char *name)
{
    screen->closed = true;
    if (!player_name_is_valid(name)) {
        ui_say(ui, INK_BAD, "A name is " PLAYER_RULE ".");
        return;
    }
    store_rename(ui->store, name);
    waiting_join(ui, &((Naming *)screen)->meeting);
}

static void give_up(Screen *screen, Ui *ui)
{
    (void)ui;
    screen->closed = true;
}

void waiting_join(Ui *ui, const Meeting *meeting)
{
    static const ScreenOps OPS = {.overlay = true, .on_top = give_up};
    if (!ui->store->policy &&
        roster_has_name_clash(&meeting->roster, ui->store->player)) {
        Naming *naming = ui_push(ui, &OPS, sizeof *naming);
        naming->meeting = *meeting;
        prompt_open(ui, &naming->screen, "Your name: ",
                    "The other player has this one. Type your own.",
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
