#include "screens/together/players.h"

#include "render/seats.h"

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
