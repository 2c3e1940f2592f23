/* Where a map lies on the canvas: tiles and points to cells, and back. */
#pragma once

#include "render/look.h"
#include "sim/map.h"

typedef struct {
    Canvas *canvas;
    Look look;
    Box box;   /* all of the map's tiles */
    int scale; /* a tile is `scale` rows high, and twice as many wide */
} Board;

/* Centres a map in `room`, as large as a map of the greatest size fits. */
Board board_place(Canvas *canvas, Look look, Box room, const Map *map);

Box board_tile_box(const Board *board, Tile tile);

/* The cell that holds a point, as a box of one. */
Box board_point_box(const Board *board, Vec point);

/* The tile that holds a cell of the canvas. It may be off the board. */
Tile board_tile_at(const Board *board, int x, int y);

/* Slow lines go without. */
static inline bool board_has_sprites(const Board *board)
{
    return board->scale > 1 && look_has_pixels(board->look) &&
           !board->look.flat;
}

/* A cell of the canvas, or NULL if it is not on the board. */
static inline Cell *board_cell(const Board *board, int x, int y)
{
    const Canvas *canvas = board->canvas;
    return box_has(board->box, x, y) &&
                   box_has((Box){0, 0, canvas->width, canvas->height}, x, y)
               ? canvas_cell(canvas, x, y)
               : NULL;
}

/* Like canvas_put, but only on the board. */
void board_put(const Board *board, int x, int y, wchar_t glyph, Style style);

/* Lays an ink over the part of a box that is on the board. A glyph of 0
 * keeps the glyphs that are there. */
void board_mark(const Board *board, Box box, wchar_t glyph, Ink ink);

/* Two glyphs in the middle of a tile, with the ink over all of it. */
void board_mark_tile(const Board *board, Tile tile, wchar_t left,
                     wchar_t right, Ink ink);

/* ASCII text about a cell, moved if need be to lie on the board. */
void board_mark_label(const Board *board, Box at, const char *text, Ink ink);

/* Marks a cell every `step` along a line, short of both its ends. */
void board_mark_line(const Board *board, Vec from, Vec to, int step,
                     wchar_t glyph, Ink ink);
