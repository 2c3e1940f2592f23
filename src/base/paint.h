/* A colour that any terminal can show. It has two values: its red, green and
 * blue, and the one of the 256 fixed colours that is used in its place where
 * the terminal has no others. */
#pragma once

#include <stdint.h>

/* The fixed colour is the low byte, and 0xRRGGBB the rest. A bare number
 * from 0 to 255 is therefore a paint too: that fixed colour, as it is. */
typedef uint32_t Paint;

#define PAINT(rgb, fixed) ((Paint)(rgb) << 8 | (Paint)(fixed))

/* In place of a colour: whichever the terminal has as its own. */
#define PAINT_OWN PAINT(1, 0)

/* The terminal's user chooses the first sixteen, so only the rest are
 * known. */
enum { FIRST_FIXED = 16, FIXED_COLOURS = 256 };

static inline int paint_fixed(Paint paint)
{
    return (int)(paint & 0xff);
}

/* As 0xRRGGBB. */
int paint_rgb(Paint paint);

/* Its fixed colour is the nearest by arithmetic. One that is chosen by eye
 * often looks better. */
Paint paint_from_rgb(int rgb);

/* `percent` of the way from a paint to a colour. Its fixed colour changes
 * too, however small the step, so that the tint shows on every terminal. */
Paint paint_tint(Paint paint, int rgb, int percent);

/* How different two colours are, as a sum of squares. */
int rgb_distance(int a, int b);
