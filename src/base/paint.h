/* A Paint is a colour that any terminal can show. It has two values: its
 * exact red, green and blue, and a substitute from the 256 fixed colours, for
 * terminals that have only those. */
#pragma once

#include <stdint.h>

/* The fixed colour is the low byte, and 0xRRGGBB the rest. A bare number
 * from 0 to 255 is therefore a paint too: that fixed colour, as it is. */
typedef uint32_t Paint;

#define PAINT(rgb, fixed) ((Paint)(rgb) << 8 | (Paint)(fixed))

/* Means the terminal's default colour. */
#define PAINT_OWN PAINT(1, 0)

/* Users can change the first 16 colours, so we rely only on the rest. */
enum { FIRST_FIXED = 16, FIXED_COLOURS = 256 };

static inline int paint_fixed(Paint paint)
{
    return (int)(paint & 0xff);
}

/* The red, green or blue of 0xRRGGBB, for `which` from 0 to 2. */
static inline int rgb_channel(int rgb, int which)
{
    return rgb >> (16 - 8 * which) & 0xff;
}

/* As 0xRRGGBB. */
int paint_rgb(Paint paint);

/* Picks the nearest fixed colour by arithmetic. One chosen by eye often looks
 * better. */
Paint paint_from_rgb(int rgb);

/* `percent` of the way from a paint to a colour. Its fixed colour changes
 * too, however small the step, so that the tint shows on every terminal. */
Paint paint_tint(Paint paint, int rgb, int percent);

/* How different two colours are, as a sum of squares. */
int rgb_distance(int a, int b);
