#include "screens/together/players.h"

#include "match/shared.h"
#include "render/seats.h"
#include "ui/dialog.h"

enum { ROOMY_ROWS = 28 };

/* One word for what a player is doing, or "". */
static const char *state_of(const Roster *roster, int seat, Ink *ink)
{
    const Seat *player = &roster->seats[seat];
    *ink = INK_BAD;
    if (player->state == SEAT_ABSENT)
        return "away";
    *ink = INK_STRONG;
    if (roster->pauser == seat)
        return "pause";
    *ink = INK_GOOD;
    return player->is_ready && player->state == SEAT_PRESENT ? "ready" : "";
}

static void draw_player(const Stage *stage, Pen pen, int seat)
{
    Ink ink = INK_TEXT;
    const char *state =
        stage->roster ? state_of(stage->roster, seat, &ink) : "";
    Figure gold = figure(stage_world(stage)->purses[seat]);
    seat_badge(&pen, seat);
    pen_right(&pen, INK_GOLD, "%s ", gold.text);
    pen.box.width -= MAX(text_width(gold.text), 4) + 2;
    if (*state) {
        pen_right(&pen, ink, "%s", state);
        pen.box.width -= text_width(state) + 1;
    }
    pen_write(&pen, seat_ink(seat), "%s", stage->names[seat]);
}

void players_draw(const Stage *stage, Pen *pen)
{
    const Map *map = stage->session->map;
    /* A player's own gold is in the status row. */
    bool lists_own = !stage->playable || pen->box.height >= ROOMY_ROWS;
    int top = pen->y;
    for (int seat = 0; seat < map_seats(map); seat++) {
        if (seat == stage->seat && !lists_own)
            continue;
        ui_clickable(stage->ui, pen_row(pen), ACTION_PLAYERS, 0);
        draw_player(stage, *pen, seat);
        pen_next_row(pen);
    }
    pen->box.height -= pen->y - top;
    pen->box.y = pen->y;
}

void players_mark_board(const Stage *stage)
{
    const World *world = stage_world(stage);
    const Roster *roster = stage->roster;
    seats_draw_owners(&stage->board, world,
                      stage->playable ? stage->seat : NOBODY);
    for (int seat = 0; roster && seat < roster->count; seat++) {
        const Seat *partner = &roster->seats[seat];
        if (seat != stage->seat && partner->state == SEAT_PRESENT &&
            partner->has_cursor && map_has_tile(world->map, partner->cursor))
            seat_draw_cursor(&stage->board, seat, partner->cursor,
                             world_tower_at(world, partner->cursor) != NULL);
    }
}

/* A choice's value is seat + amount * SEATS_MAX. Two amounts are special. */
enum { MUTE = 0, ALL_GOLD = 1000 };

static bool is_muted(const Game *game, int seat)
{
    return has_bit(shared_status(&game->match).muted, seat);
}

static void choose(void *self, int choice)
{
    Game *game = self;
    int seat = choice % SEATS_MAX, amount = choice / SEATS_MAX;
    if (amount == MUTE) {
        shared_request(&game->match,
                       (SharedRequest){REQUEST_MUTE, .value = seat});
        ui_say(game->stage.ui, INK_TEXT,
               is_muted(game, seat) ? "%s is muted."
                                    : "You can hear %s again.",
               game->stage.names[seat]);
        return;
    }
    if (amount == ALL_GOLD)
        amount = (int)MIN(MAX(stage_gold(&game->stage), 1), 1000000000);
    game_do(game, (Command){COMMAND_GIVE, .value = amount, .to = seat});
}

void players_open_menu(Game *game)
{
    enum { SOME_GOLD = 50 };
    const Stage *stage = &game->stage;
    Dialog *dialog = dialog_open(stage->ui, game, "Players", "", choose);
    for (int seat = 0; seat < stage->roster->count; seat++) {
        const char *name = stage->names[seat];
        if (seat == stage->seat)
            continue;
        if (command_is_in(game->screen.map, COMMAND_GIVE)) {
            dialog_add(dialog, seat + SOME_GOLD * SEATS_MAX,
                       "Give %s %d gold", name, SOME_GOLD);
            dialog_add(dialog, seat + ALL_GOLD * SEATS_MAX,
                       "Give %s all your gold", name);
        }
        dialog_add(dialog, seat,
                   is_muted(game, seat) ? "Hear %s again" : "Mute %s", name);
    }
}
