#include "base/paint.h"

#include "base/number.h"

/* The fixed colours are a cube of six levels each way, and then greys. */
enum { LEVELS = 6, FIRST_GREY = 232, GREYS = 24 };

static int fixed_rgb(int fixed)
{
    if (fixed >= FIRST_GREY)
        return (8 + 10 * (fixed - FIRST_GREY)) * 0x010101;
    int rgb = 0;
    for (int unit = LEVELS * LEVELS; unit > 0; unit /= LEVELS) {
        int level = MAX(fixed - FIRST_FIXED, 0) / unit % LEVELS;
        rgb = rgb << 8 | (level ? 55 + 40 * level : 0);
    }
    return rgb;
}

int rgb_distance(int a, int b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++) {
        int apart = rgb_channel(a, i) - rgb_channel(b, i);
        sum += apart * apart;
    }
    return sum;
}

static int nearest_fixed(int rgb)
{
    int cube = 0, sum = 0;
    for (int i = 0; i < 3; i++) {
        int value = rgb_channel(rgb, i);
        cube = cube * LEVELS + (value < 48 ? 0 : MAX((value - 35) / 40, 1));
        sum += value;
    }
    cube += FIRST_FIXED;
    int grey = FIRST_GREY + clamp((sum / 3 - 3) / 10, 0, GREYS - 1);
    return rgb_distance(rgb, fixed_rgb(grey)) <
                   rgb_distance(rgb, fixed_rgb(cube))
               ? grey
               : cube;
}

int paint_rgb(Paint paint)
{
    return paint >> 8 ? (int)(paint >> 8) : fixed_rgb(paint_fixed(paint));
}

Paint paint_from_rgb(int rgb)
{
    return PAINT(rgb, nearest_fixed(rgb));
}

static int mix(int from, int to, int percent)
{
    int rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 | (rgb_channel(from, i) * (100 - percent) +
                          rgb_channel(to, i) * percent) /
                             100;
    return rgb;
}

Paint paint_tint(Paint paint, int rgb, int percent)
{
    enum { STEP = 6 };
    int was = paint_fixed(paint), fixed = was;
    for (int more = percent; fixed == was && more <= 100; more += STEP)
        fixed = nearest_fixed(mix(fixed_rgb(was), rgb, more));
    return PAINT(mix(paint_rgb(paint), rgb, percent), fixed);
}
