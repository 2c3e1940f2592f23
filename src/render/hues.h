/* The exact colours for each Colour name that a tower or an enemy can
 * have. */
#pragma once

#include "sim/art.h"

typedef struct {
    Paint tones[3]; /* darker, as it is, and lighter */
    Paint plate;    /* so dark that the colour can be written on it */
    Paint solid;    /* an enemy's block, which is brighter than any land */
    /* For the plain look, from the eight basic colours. */
    Paint block;  /* as a background */
    Paint letter; /* as text that shows on light and on dark */
} Hue;

enum { TONE_DARK, TONE_MAIN, TONE_LIGHT };

extern const Hue HUES[COLOURS];

/* The eight basic colours, which every colour terminal has. */
enum { BLACK_8, RED_8, GREEN_8, YELLOW_8, BLUE_8, PURPLE_8, CYAN_8, WHITE_8 };

/* Paints that the rich look's text and pictures share. */
#define PAINT_NIGHT PAINT(0x0c0d12, 16)
#define PAINT_SNOW PAINT(0xffffff, 231)
#define PAINT_GOLD PAINT(0xffd35e, 221)
#define PAINT_GOOD PAINT(0x7be08a, 120)
#define PAINT_BLOOD PAINT(0xf03838, 196)
#define PAINT_FIRE PAINT(0xff8c1e, 208)
#define PAINT_ICE PAINT(0x5ee6f0, 51)
#define PAINT_STEEL PAINT(0xaab2be, 249)
#define PAINT_IRON PAINT(0x565e6c, 240)
