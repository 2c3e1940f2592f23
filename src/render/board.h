/* Where a map is on the screen. It converts between the map's tiles and the
 * canvas's character cells. */
#pragma once

#include "render/look.h"
#include "sim/map.h"

enum { SCALE_MOST = 4 };

/* A piece is sent to the terminal again at every step that it takes. With
 * more enemies than this, they and the shots take longer steps. */
enum { CROWD = 20 };

typedef struct {
    Canvas *canvas;
    Look look;
    Box box;   /* all of the map's tiles */
    int scale; /* a tile is `scale` rows high, and twice as many wide... */
    bool wide; /* ...or three times, to use a screen of 132 columns */
    /* How much of `box` is out of view on each side, when zoomed in. */
    struct {
        int left, top, right, bottom;
    } hidden;
} Board;

/* The largest board that fits in `room`, but at least scale 1. It has no
 * canvas or position yet. */
Board board_fit(Look look, Box room, int tiles_wide, int tiles_high);

/* Centres a map in `room`, as large as it fits. */
Board board_place(Canvas *canvas, Look look, Box room, const Map *map);

/* Like board_place, but large enough for sprites, so only part of it may
 * show. `scroll` is the first cell of the board in view. It moves just enough
 * to keep `followed` and the tiles around it in view. */
Board board_zoom(Canvas *canvas, Look look, Box room, const Map *map,
                 Tile followed, Vec *scroll);

/* The part of the board that is in view. */
static inline Box board_view(const Board *board)
{
    Box box = board->box;
    return (Box){box.x + board->hidden.left, box.y + board->hidden.top,
                 box.width - board->hidden.left - board->hidden.right,
                 box.height - board->hidden.top - board->hidden.bottom};
}

static inline int board_tile_width(const Board *board)
{
    return (2 + board->wide) * board->scale;
}

/* The tile of a map that is nearest to any tile. */
static inline Tile nearest_tile(const Map *map, Tile tile)
{
    return (Tile){clamp(tile.x, 0, map->width - 1),
                  clamp(tile.y, 0, map->height - 1)};
}

Box board_tile_box(const Board *board, Tile tile);

/* The cell that holds a point, as a box of one. */
Box board_point_box(const Board *board, Vec point);

/* The tile that holds a cell of the canvas. It may be off the board. */
Tile board_tile_at(const Board *board, int x, int y);

/* Sprites need a large board, a look with pixels, and a fast connection. */
static inline bool board_has_sprites(const Board *board)
{
    return board->scale > 1 && look_has_pixels(board->look) &&
           !board->look.flat;
}

/* A cell of the canvas, or NULL if it is not in the board's view. */
static inline Cell *board_cell(const Board *board, int x, int y)
{
    const Canvas *canvas = board->canvas;
    return box_has(board_view(board), x, y) &&
                   box_has((Box){0, 0, canvas->width, canvas->height}, x, y)
               ? canvas_cell(canvas, x, y)
               : NULL;
}

/* Like canvas_put, but only on the board. */
void board_put(const Board *board, int x, int y, wchar_t glyph, Style style);

/* Colours the part of a box that is on the board. A glyph of 0 keeps the
 * characters that are there. */
void board_mark(const Board *board, Box box, wchar_t glyph, Ink ink);

/* The same for one cell, and for the cell that holds a point. */
void board_mark_cell(const Board *board, int x, int y, wchar_t glyph,
                     Ink ink);
void board_mark_point(const Board *board, Vec point, wchar_t glyph, Ink ink);

/* Two glyphs in the middle of a tile, with the ink over all of it. */
void board_mark_tile(const Board *board, Tile tile, wchar_t left,
                     wchar_t right, Ink ink);

/* ASCII text centred on a cell, or as near as the board's edges allow. */
void board_mark_label(const Board *board, Box at, const char *text, Ink ink);
