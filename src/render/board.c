#include "render/board.h"

Board board_place(Canvas *canvas, Look look, Box room, const Map *map)
{
    int scale =
        room.width >= 4 * BOARD_WIDTH && room.height >= 2 * BOARD_HEIGHT ? 2
                                                                         : 1;
    Box box = {.width = map->width * 2 * scale,
               .height = map->height * scale};
    box.x = room.x + (room.width - box.width) / 2;
    box.y = room.y + (room.height - box.height) / 2;
    return (Board){canvas, look, box, scale};
}

Box board_tile_box(const Board *board, Tile tile)
{
    int scale = board->scale;
    return (Box){board->box.x + tile.x * 2 * scale,
                 board->box.y + tile.y * scale, 2 * scale, scale};
}

Box board_point_box(const Board *board, Vec point)
{
    return (Box){board->box.x + divide_down(point.x * 2 * board->scale, TILE),
                 board->box.y + divide_down(point.y * board->scale, TILE), 1,
                 1};
}

Tile board_tile_at(const Board *board, int x, int y)
{
    return (Tile){divide_down(x - board->box.x, 2 * board->scale),
                  divide_down(y - board->box.y, board->scale)};
}

void board_put(const Board *board, int x, int y, wchar_t glyph, Style style)
{
    if (box_has(board->box, x, y))
        canvas_put(board->canvas, x, y, glyph, style);
}

void board_mark(const Board *board, Box box, wchar_t glyph, Ink ink)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            const Cell *under = board_cell(board, x, y);
            if (!under)
                continue;
            /* Pixels are no glyph to keep. */
            wchar_t kept = under->glyph == UPPER_HALF ? ' ' : under->glyph;
            canvas_put(board->canvas, x, y, glyph ? glyph : kept,
                       look_over(board->look, ink, under->style));
        }
    }
}

void board_mark_tile(const Board *board, Tile tile, wchar_t left,
                     wchar_t right, Ink ink)
{
    Box box = board_tile_box(board, tile);
    board_mark(board, box, ' ', ink);
    int middle = box.x + board->scale;
    board_mark(board, (Box){middle - 1, box.y, 1, 1}, left, ink);
    board_mark(board, (Box){middle, box.y, 1, 1}, right, ink);
}

void board_mark_label(const Board *board, Box at, const char *text, Ink ink)
{
    int width = (int)strlen(text);
    const Box *box = &board->box;
    at.x = clamp(at.x - width / 2, box->x,
                 MAX(box->x + box->width - width, box->x));
    at.y = clamp(at.y, box->y, box->y + box->height - 1);
    for (; *text; text++, at.x++)
        board_mark(board, at, *text, ink);
}

void board_mark_line(const Board *board, Vec from, Vec to, int step,
                     wchar_t glyph, Ink ink)
{
    Vec direction = angle_direction(angle_of(vec_sub(to, from)));
    int length = square_root(distance_squared(from, to));
    for (int along = step; along < length - step / 2; along += step)
        board_mark(
            board,
            board_point_box(board, vec_advance(from, direction, along)),
            glyph, ink);
}
