/* The three looks. Drawing code says what a thing is, as an Ink and a Glyph,
 * and the look says how that appears. */
#pragma once

#include "render/canvas.h"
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
    bool sparse; /* for a slow line: nothing that is gone by the next frame */
} Look;

/* Paints that the rich look's text and pictures share. */
#define PAINT_GOLD PAINT(0xffd35e, 221)
#define PAINT_GOOD PAINT(0x7be08a, 114)

enum { TOUGHNESS_BANDS = 5 };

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
    /* Terrain, each followed by the same within a tower's range. */
    INK_GROUND,
    INK_GROUND_LIT,
    INK_WATER,
    INK_WATER_LIT,
    INK_ROAD,
    INK_ROAD_LIT,
    INK_ROCK,
    INK_ROCK_LIT,
    /* On the board. */
    INK_KERB,
    INK_AIRWAY,
    INK_ENTRY,
    INK_EXIT,
    INK_CURSOR,
    INK_GHOST,
    INK_REFUSED,
    INK_STUNNED,
    INK_SLOWED,
    INK_BURNING,
    INK_BOSS,
    INK_HOSTILE,
    INK_HIT,
    INK_BLAST,
    INK_SPARK,
    INK_KILL,
    INK_LEAK,
    INK_SHIP,
    INK_HULL,
    INK_BULLET,
    /* Add a band of toughness to the first, and a Colour to the others. */
    INK_ENEMY,
    INK_TOWER = INK_ENEMY + TOUGHNESS_BANDS,
    INK_SHOT = INK_TOWER + COLOURS,
    INK_MONSTER = INK_SHOT + COLOURS,
} Ink;

typedef enum {
    GLYPH_TUFT,
    GLYPH_RIPPLE,
    GLYPH_ROCK,
    GLYPH_DOT,
    GLYPH_WAY,
    GLYPH_COVERED,
    GLYPH_AIRWAY,
    GLYPH_SPARK,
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
