/* How a map and its pieces look. The rules never read any of it, and it is
 * no part of a game's hash or terms. glacis-look(7) describes the keys. */
#pragma once

#include "base/paint.h"

typedef enum {
    WHITE,
    GREY,
    RED,
    ORANGE,
    YELLOW,
    LIME,
    GREEN,
    CYAN,
    SKY,
    BLUE,
    PURPLE,
    PINK,
    FLAME,
    BROWN,
    TEAL,
    MAGENTA,
    STEEL,
    SAND,
    COLOURS
} Colour;

enum { SPRITE_SIZE = 10, SPRITE_FRAMES = 2 };

/* The characters for a sprite's pixels. The first is transparent. The next
 * three are the piece's own colour: darker, plain and lighter. The rest are
 * fixed colours. */
#define SPRITE_MARKS ".-#+wkrysdbgcf"

/* A picture that faces east. All zeroes is none. */
typedef struct {
    unsigned char width, height, frames;
    /* Each is an index into SPRITE_MARKS. */
    unsigned char pixels[SPRITE_FRAMES][SPRITE_SIZE][SPRITE_SIZE];
} Sprite;

/* A theme's colours. The shades of one thing go from dark to light. */
typedef enum {
    SHADE_GROUND,
    SHADE_ROAD = SHADE_GROUND + 3,
    SHADE_WATER = SHADE_ROAD + 2,
    SHADE_ROCK = SHADE_WATER + 3,
    SHADE_LEAVES = SHADE_ROCK + 3,
    SHADE_HILL = SHADE_LEAVES + 3,
    SHADE_BRIDGE = SHADE_HILL + 3,
    SHADE_SHADOW = SHADE_BRIDGE + 3,
    SHADE_SHORE,
    SHADE_VERGE,
    SHADE_TUFT,
    SHADE_FLOWER,
    SHADES
} Shade;

enum { LIQUID_LENGTH = 10 };

typedef struct {
    Paint shades[SHADES];
    Sprite tree;                        /* in the shades of the leaves */
    char liquid[4 * LIQUID_LENGTH + 1]; /* its name for water, or "" */
} Theme;
