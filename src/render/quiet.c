#include "render/quiet.h"

#include "base/number.h"

#include <limits.h>
#include <stdbool.h>

/* Brightness runs from 0 to 255. A colour up to `unchanged` is left alone,
 * and the rest are squeezed in between that and `most`. */
typedef struct {
    int unchanged, most;
    int fixed_most; /* the limit for the 256 fixed colours */
} Limits;

static const Limits UNDER_SPRITES = {132, 175, 158};
static const Limits UNDER_LETTERS = {46, 115, 106};

/* A strong colour such as lava draws the eye more than a grey that gives as
 * much light. So this is halfway between the light and the strongest of red,
 * green and blue. */
static int brightness(int rgb)
{
    int red = rgb >> 16, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
    int light = (21 * red + 72 * green + 7 * blue) / 100;
    return (light + MAX(red, MAX(green, blue))) / 2;
}

static int with_brightness(int rgb, int wanted)
{
    int was = MAX(brightness(rgb), 1), result = 0;
    for (int shift = 16; shift >= 0; shift -= 8)
        result |= MIN((rgb >> shift & 0xff) * wanted / was, 0xff) << shift;
    return result;
}

static int dimmed(int rgb, Limits limits)
{
    int over = brightness(rgb) - limits.unchanged;
    if (over <= 0)
        return rgb;
    return with_brightness(rgb, limits.unchanged +
                                    over * (limits.most - limits.unchanged) /
                                        (255 - limits.unchanged));
}

/* Under letters the road is a light grey, so land may be only a dark one. */
static bool is_allowed(int fixed, Limits limits, bool has_grey_road)
{
    enum { DARK_GREY = 70 };
    int rgb = paint_rgb((Paint)fixed);
    bool is_grey = rgb == (rgb & 0xff) * 0x010101;
    return brightness(rgb) <=
           (is_grey && has_grey_road ? DARK_GREY : limits.fixed_most);
}

static Paint quiet_paint(Paint paint, Limits limits, bool has_grey_road)
{
    int fixed = paint_fixed(paint);
    if (!is_allowed(fixed, limits, has_grey_road)) {
        int wanted = dimmed(paint_rgb((Paint)fixed), limits), least = INT_MAX;
        for (int other = FIRST_FIXED; other < FIXED_COLOURS; other++) {
            int distance = rgb_distance(wanted, paint_rgb((Paint)other));
            if (distance < least &&
                is_allowed(other, limits, has_grey_road)) {
                least = distance;
                fixed = other;
            }
        }
    }
    return PAINT(dimmed(paint_rgb(paint), limits), fixed);
}

static Theme quiet_theme(const Theme *theme, Limits limits,
                         bool has_grey_road)
{
    Theme quiet = *theme;
    for (int i = 0; i < SHADES; i++)
        quiet.shades[i] =
            quiet_paint(theme->shades[i], limits, has_grey_road);
    return quiet;
}

Theme theme_under_sprites(const Theme *theme)
{
    return quiet_theme(theme, UNDER_SPRITES, false);
}

/* The road takes the colour of the theme's bridge rails, made greyer. It has
 * only one shade, since each change of colour costs bytes. */
Theme theme_under_letters(const Theme *theme)
{
    enum { ROAD_BRIGHTNESS = 116, ROAD_FIXED = 243, MID_GREY = 0x808080 };
    Theme quiet = quiet_theme(theme, UNDER_LETTERS, true);
    int rgb =
        paint_rgb(paint_tint(theme->shades[SHADE_BRIDGE + 2], MID_GREY, 35));
    Paint road = PAINT(with_brightness(rgb, ROAD_BRIGHTNESS), ROAD_FIXED);
    for (int i = 0; i < 2; i++)
        quiet.shades[SHADE_ROAD + i] = quiet.shades[SHADE_BRIDGE + i] = road;
    return quiet;
}
