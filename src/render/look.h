/* The three looks. Drawing code says what a thing is, as an Ink and a Glyph,
 * and the look says how that appears. */
#pragma once

#include "render/canvas.h"
#include "render/hues.h"
#include "sim/defs.h"

typedef enum { RICH, PLAIN, MONO, PALETTES } Palette;
extern const char *const PALETTE_NAMES[];

/* The richest that needs no more than so many colours. */
static inline Palette palette_within(int colours)
{
    return colours >= 256 ? RICH : colours >= 8 ? PLAIN : MONO;
}

typedef struct {
    Palette palette;
    bool unicode;
    /* It has the glyphs of line_drawing.h, as any with Unicode does. */
    bool line_drawing;
    bool no_reverse; /* REVERSE shows nothing on this terminal */
    /* For a slow line: no texture and no sprites; and while the game runs,
     * nothing that is gone by the next frame. */
    bool flat, sparse;
} Look;

/* Whether it can draw finer than cells: see pixels.h. */
static inline bool look_has_pixels(Look look)
{
    return look.palette == RICH && look.unicode;
}

typedef enum {
    /* Papers, which other inks are laid over. */
    INK_PAPER,
    INK_PANEL,
    INK_BAR,
    INK_CHOSEN,
    /* Text. */
    INK_TEXT,
    INK_DIM,
    INK_STRONG,
    INK_TITLE,
    INK_RULE,
    INK_GOOD,
    INK_BAD,
    INK_HINT,
    INK_GOLD,
    INK_LIVES,
    /* Terrain, where it is not painted. */
    INK_GROUND,
    INK_WATER,
    INK_ROAD,
    INK_ROCK,
    /* On the board. */
    INK_KERB,
    INK_AIRWAY,
    INK_ENTRY,
    INK_EXIT,
    INK_CURSOR,
    INK_BRACKETS,
    INK_GHOST,
    INK_REFUSED,
    INK_STUNNED,
    INK_BOSS,
    INK_HOSTILE,
    INK_BARRICADE,
    INK_COMING,
    INK_KILL,
    INK_LEAK,
    INK_SHIP,
    INK_HULL,
    INK_BULLET,
    /* Add a Colour to each of these. */
    INK_ENEMY,
    INK_TOWER = INK_ENEMY + COLOURS,
    INK_SHOT = INK_TOWER + COLOURS,
    INK_MONSTER = INK_SHOT + COLOURS,
} Ink;

typedef enum {
    GLYPH_TUFT,
    GLYPH_RIPPLE,
    GLYPH_ROCK,
    GLYPH_HILL,
    GLYPH_TREE,
    GLYPH_RUBBLE,
    GLYPH_LATER,
    GLYPH_DOT,
    GLYPH_WAY,
    GLYPH_COVERED,
    GLYPH_AIRWAY,
    GLYPH_BULLET,
    GLYPH_SEEKER,
    GLYPH_STAR,
    GLYPH_NO_STAR,
    GLYPH_PIP,
    GLYPH_NO_PIP,
    GLYPH_BAR,
    GLYPH_NO_BAR,
    GLYPH_BECOMES,
    GLYPH_TIMES,
    GLYPH_MORE_ABOVE,
    GLYPH_MORE_BELOW,
} Glyph;

/* The sides of a cell that a ruled line leaves by. */
enum { TO_EAST = 1, TO_NORTH = 2, TO_WEST = 4, TO_SOUTH = 8 };

/* An ink on the screen's own paper; an ink over whatever is there. */
Style look_style(Look look, Ink ink);
Style look_over(Look look, Ink ink, Style under);

wchar_t look_glyph(Look look, Glyph glyph);
wchar_t look_rule(Look look, int sides);

/* Something that points along an angle: a gun, a walker, a shot. */
wchar_t look_arrow(Look look, int angle);
wchar_t look_gun(Look look, int angle);
wchar_t look_triangle(Look look, int angle);
wchar_t look_streak(int angle);

/* A column filled from the bottom, by 0 to 8 eighths. */
wchar_t look_column(Look look, int eighths);
