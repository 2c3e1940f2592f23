#include "render/board.h"

Board board_fit(Look look, Box room, int tiles_wide, int tiles_high)
{
    int most = MIN(room.width / (2 * tiles_wide), room.height / tiles_high);
    Board board = {.look = look, .scale = clamp(most, 1, SCALE_MOST)};
    /* The rich look's pixels must stay square. */
    board.wide = board.scale == 1 && look.palette != RICH &&
                 room.width >= 3 * BOARD_WIDTH;
    board.box.width = tiles_wide * board_tile_width(&board);
    board.box.height = tiles_high * board.scale;
    return board;
}

Board board_place(Canvas *canvas, Look look, Box room, const Map *map)
{
    Board board = board_fit(look, room, map->width, map->height);
    board.canvas = canvas;
    canvas->board = room;
    board.box.x = room.x + (room.width - board.box.width) / 2;
    board.box.y = room.y + (room.height - board.box.height) / 2;
    return board;
}

/* Scrolls along one axis, where a tile is `size` cells. A board that fits is
 * centred, which makes the scroll negative. */
static int follow(int scroll, int tile, int size, int board, int room)
{
    enum { MARGIN = 3 }; /* in tiles */
    if (board <= room)
        return (board - room) / 2;
    scroll = MIN(scroll, (tile - MARGIN) * size);
    scroll = MAX(scroll, (tile + 1 + MARGIN) * size - room);
    return clamp(scroll, 0, board - room);
}

Board board_zoom(Canvas *canvas, Look look, Box room, const Map *map,
                 Tile followed, Vec *scroll)
{
    Board board = board_place(canvas, look, room, map);
    if (board.scale > 1)
        return board;
    Box box = {.width = 4 * map->width, .height = 2 * map->height};
    scroll->x = follow(scroll->x, followed.x, 4, box.width, room.width);
    scroll->y = follow(scroll->y, followed.y, 2, box.height, room.height);
    box.x = room.x - scroll->x;
    box.y = room.y - scroll->y;
    return (Board){canvas, look, box, .scale = 2,
                   .hidden = {MAX(scroll->x, 0), MAX(scroll->y, 0),
                              MAX(box.width - scroll->x - room.width, 0),
                              MAX(box.height - scroll->y - room.height, 0)}};
}

Box board_tile_box(const Board *board, Tile tile)
{
    int width = board_tile_width(board), height = board->scale;
    return (Box){board->box.x + tile.x * width,
                 board->box.y + tile.y * height, width, height};
}

Box board_point_box(const Board *board, Vec point)
{
    return (Box){
        board->box.x + divide_down(point.x * board_tile_width(board), TILE),
        board->box.y + divide_down(point.y * board->scale, TILE), 1, 1};
}

Tile board_tile_at(const Board *board, int x, int y)
{
    return (Tile){divide_down(x - board->box.x, board_tile_width(board)),
                  divide_down(y - board->box.y, board->scale)};
}

void board_put(const Board *board, int x, int y, wchar_t glyph, Style style)
{
    if (box_has(board_view(board), x, y))
        canvas_put(board->canvas, x, y, glyph, style);
}

void board_mark_cell(const Board *board, int x, int y, wchar_t glyph, Ink ink)
{
    const Cell *under = board_cell(board, x, y);
    if (!under)
        return;
    Style style = look_over(board->look, ink, under->style);
    /* A half block is two pixels, and not a glyph to keep. Shading looks the
     * same when it is reversed, so the mark wouldn't show. */
    bool is_texture = under->glyph == UPPER_HALF ||
                      (under->glyph == L'▒' && style.effects & REVERSE);
    wchar_t kept = is_texture ? ' ' : under->glyph;
    canvas_put(board->canvas, x, y, glyph ? glyph : kept, style);
}

void board_mark(const Board *board, Box box, wchar_t glyph, Ink ink)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            board_mark_cell(board, x, y, glyph, ink);
}

void board_mark_point(const Board *board, Vec point, wchar_t glyph, Ink ink)
{
    board_mark(board, board_point_box(board, point), glyph, ink);
}

void board_mark_tile(const Board *board, Tile tile, wchar_t left,
                     wchar_t right, Ink ink)
{
    Box box = board_tile_box(board, tile);
    board_mark(board, box, ' ', ink);
    int middle = box.x + box.width / 2;
    board_mark_cell(board, middle - 1, box.y, left, ink);
    board_mark_cell(board, middle, box.y, right, ink);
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
