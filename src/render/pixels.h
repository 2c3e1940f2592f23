/* Draws things smaller than a character cell, if the terminal can. A cell
 * holds two square pixels, or eight Braille dots. Pixels count from the
 * board's corner, and nothing is drawn off the board. */
#pragma once

#include "render/board.h"

typedef struct {
    int x, y;
} Pixel;

/* The width and height of a tile, in pixels. */
static inline int pixels_a_tile(const Board *board)
{
    return 2 * board->scale;
}

/* Sprites are made for scale 2, and grow with a larger board. This converts a
 * length in a sprite's pixels into the board's pixels. */
static inline int enlarged(const Board *board, int pixels)
{
    return (pixels * MAX(board->scale, 2) + 1) / 2;
}

Pixel pixel_of(const Board *board, Vec point);

void pixel_put(const Board *board, Pixel at, Paint paint);

/* Moves a tile's colours toward another, in the rich look only. A glyph keeps
 * its own. */
void tile_tint(const Board *board, Tile tile, Paint toward, int percent);

/* The same for the pixels within `radius` of a point. */
void pixels_tint_disc(const Board *board, Vec centre, int radius,
                      Paint toward, int percent);

typedef struct {
    const Paint *tones; /* for its piece's colour: see Hue */
    int frame;
    bool mirrored;
    bool as_shadow; /* all dark */
} Pose;

void sprite_draw(const Board *board, const Sprite *sprite, Pixel corner,
                 Pose pose);

/* A dark edge round the sprite, which lets it show over any land. */
void sprite_draw_outline(const Board *board, const Sprite *sprite,
                         Pixel corner, Pose pose);

/* Like sprite_draw, with pixels of half the width. The middle of its base is
 * at the top left corner of `foot`. Each cell keeps only two of its colours.
 */
void sprite_draw_narrow(const Board *board, const Sprite *sprite, Pixel foot,
                        Pose pose);

/* The width of a dot, in the units of TILE. */
static inline int dot_size(const Board *board)
{
    return TILE / 4 / board->scale;
}

/* A cell has one ink, so all its dots take the paint of the last one. */
void dot_put(const Board *board, Vec point, Paint paint);

/* The same, and the first in a cell also lights up its paper. */
void dot_put_glowing(const Board *board, Vec point, Paint paint);
