/* The three looks: rich (256 colours), plain (8) and mono (none). Drawing
 * code names only what a thing is: an Ink for its colours, and a Glyph for
 * its character. The look decides how those appear. */
#pragma once

#include "render/canvas.h"
#include "render/hues.h"
#include "sim/defs.h"

typedef enum { RICH, PLAIN, MONO, PALETTES } Palette;
extern const char *const PALETTE_NAMES[];

/* The best palette for a terminal with this many colours. */
static inline Palette palette_within(int colours)
{
    return colours >= 256 ? RICH : colours >= 8 ? PLAIN : MONO;
}

typedef struct {
    Palette palette;
    bool unicode;
    /* It has the characters of LineGlyph, as any with Unicode does. */
    bool line_drawing;
    bool no_reverse; /* REVERSE shows nothing on this terminal */
    /* For a slow connection: no textures, no sprites, and no effect that
     * lasts only one frame. */
    bool flat, sparse;
} Look;

/* Whether it can draw finer than cells: see pixels.h. */
static inline bool look_has_pixels(Look look)
{
    return look.palette == RICH && look.unicode;
}

typedef enum {
    /* Backgrounds, which other inks are laid over. */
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
    /* Terrain, in the looks that draw it as text. */
    INK_GROUND,
    INK_WATER,
    INK_ROAD,
    INK_ROCK,
    /* On the board. */
    INK_AIRWAY,
    INK_ENTRY,
    INK_EXIT,
    INK_CURSOR,
    INK_BRACKETS,
    INK_GHOST,
    INK_ALLOWED,
    INK_REFUSED,
    INK_STUNNED,
    INK_DYING,
    INK_HEALER,
    INK_HOSTILE,
    INK_BARRICADE,
    INK_KILL,
    INK_LEAK,
    INK_SHIP,
    INK_BULLET,
    /* Add a Colour to each of these. */
    INK_ENEMY,                       /* a dark letter on a solid block */
    INK_TOWER = INK_ENEMY + COLOURS, /* a bright letter on a dark plate */
    INK_SHOT = INK_TOWER + COLOURS,  /* coloured in the rich look only */
    INK_TINTED = INK_SHOT + COLOURS, /* coloured in the plain look too */
    INKS_IN_ALL = INK_TINTED + COLOURS
} Ink;

typedef enum {
    /* The marks of a board of letters. Each has one meaning, so no two may
     * share a glyph. The glyph @ is reserved for the player's own piece. */
    GLYPH_GROUND,
    GLYPH_WATER,
    GLYPH_ROAD,
    GLYPH_HILL,
    GLYPH_TREE,
    GLYPH_RUBBLE,
    GLYPH_COVERED, /* road that is in range */
    GLYPH_AIRWAY,  /* where flyers go, or an enemy that is carried */
    GLYPH_SOON,    /* something is about to change or land here */
    GLYPH_SHOT,    /* the player's shots, blasts and fire */
    GLYPH_DANGER,  /* an enemy's shot, or where its attack will land */
    GLYPH_STUNNED,
    GLYPH_IDLE, /* out of the fight: worn out, or under the ground */
    GLYPH_HURT,
    GLYPH_DYING,
    GLYPH_HEALER,
    GLYPH_SHIELDED,
    GLYPH_SLOWED,
    GLYPH_ELITE,
    GLYPH_VETERAN,
    BOARD_MARKS,
    /* The rest are for menus, lessons and Sortie. */
    GLYPH_BLANK = BOARD_MARKS,
    GLYPH_ROCK,
    GLYPH_DOT,
    GLYPH_WAY,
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

/* The sides of a cell that a line-drawing character touches. */
enum { TO_EAST = 1, TO_NORTH = 2, TO_WEST = 4, TO_SOUTH = 8 };

/* The first gives an ink's style on the screen's own background. The second
 * gives it on top of whatever is there. */
Style look_style(Look look, Ink ink);
Style look_over(Look look, Ink ink, Style under);

wchar_t look_glyph(Look look, Glyph glyph);
wchar_t look_rule(Look look, int sides);

/* Glyphs that point along an angle. */
wchar_t look_arrow(Look look, int angle);
wchar_t look_triangle(Look look, int angle);
wchar_t look_streak(int angle);

/* A column filled from the bottom, by 0 to 8 eighths. */
wchar_t look_column(Look look, int eighths);
