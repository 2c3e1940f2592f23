#include "render/seats.h"

/* The plain look can tell these colours apart too. No mark is a letter or a
 * digit, because a tower already shows those, $ marks a queued order, and @
 * and & are units. */
static const Colour SEAT_COLOURS[SEATS_MAX] = {CYAN, PINK, LIME, FLAME};
static const wchar_t SEAT_MARKS[SEATS_MAX] = {'#', '=', '%', '\\'};

Colour seat_colour(int seat)
{
    return SEAT_COLOURS[seat];
}

Ink seat_ink(int seat)
{
    return (Ink)(INK_TINTED + SEAT_COLOURS[seat]);
}

static Ink badge_ink(int seat)
{
    return (Ink)(INK_TOWER + SEAT_COLOURS[seat]);
}

void seat_badge(Pen *pen, int seat)
{
    pen_put(pen, badge_ink(seat), SEAT_MARKS[seat]);
    pen->x++;
}

void seats_draw_owners(const Board *board, const World *world, int own)
{
    EACH (const Tower, tower, world->towers) {
        if (board->scale == 1 && (tower->seat == own || tower->stunned))
            continue;
        Box box = board_tile_box(board, tower->tile);
        board_mark_cell(board, box.x + box.width - 1, box.y,
                        SEAT_MARKS[tower->seat], badge_ink(tower->seat));
    }
}

void seat_draw_cursor(const Board *board, int seat, Tile tile, bool is_taken)
{
    Box box = board_tile_box(board, tile);
    int left = box.x - is_taken, right = box.x + box.width - !is_taken;
    board_mark(board, (Box){left, box.y, 1, box.height}, '{', seat_ink(seat));
    board_mark(board, (Box){right, box.y, 1, box.height}, '}',
               seat_ink(seat));
    /* The badge goes on whichever side has room. */
    int x = board_cell(board, right + 1, box.y) ? right + 1 : left - 1;
    board_mark_cell(board, x, box.y, SEAT_MARKS[seat], badge_ink(seat));
}

/* An arrow from each side, so that the tile itself still shows. */
void seat_draw_pointer(const Board *board, int seat, Tile tile)
{
    Box box = board_tile_box(board, tile);
    const Box sides[] = {{box.x - 2, box.y, 2, box.height},
                         {box.x, box.y + box.height, box.width, 1},
                         {box.x + box.width, box.y, 2, box.height},
                         {box.x, box.y - 1, box.width, 1}};
    for (int i = 0; i < LENGTH(sides); i++)
        board_mark(board, sides[i],
                   look_triangle(board->look, i * FULL_TURN / 4),
                   badge_ink(seat));
}
