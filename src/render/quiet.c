#include "render/quiet.h"

#include "base/number.h"

#include <limits.h>
#include <stdbool.h>

/* Brightness runs from 0 to 255. A colour up to `unchanged` is left alone,
 * and the rest are squeezed in between that and `most`. */
typedef struct {
    int unchanged, most;
    /* The 256 fixed colours can't be squeezed, so they have plain limits. */
    int fixed_most, grey_most, ground_grey_most;
} Limits;

static const Limits UNDER_SPRITES = {132, 175, 158, 158, 158};

/* Here the road is a light grey, so other greys must be dark. Ground is
 * darker still, so that rock shows against it. */
static const Limits UNDER_LETTERS = {46, 115, 106, 80, 50};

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

static bool is_ground(int shade)
{
    return shade < SHADE_ROAD || shade == SHADE_SHADOW;
}

static bool is_dark_enough(int fixed, int shade, Limits limits)
{
    int rgb = paint_rgb((Paint)fixed);
    bool is_grey = rgb == (rgb & 0xff) * 0x010101;
    return brightness(rgb) <= (!is_grey           ? limits.fixed_most
                               : is_ground(shade) ? limits.ground_grey_most
                                                  : limits.grey_most);
}

/* The nearest fixed colour that is dark enough, and is not `avoided`. */
static int quiet_fixed(int fixed, int shade, Limits limits, int avoided)
{
    if (fixed != avoided && is_dark_enough(fixed, shade, limits))
        return fixed;
    int wanted = dimmed(paint_rgb((Paint)fixed), limits), least = INT_MAX;
    for (int other = FIRST_FIXED; other < FIXED_COLOURS; other++) {
        int distance = rgb_distance(wanted, paint_rgb((Paint)other));
        if (distance < least && other != avoided &&
            is_dark_enough(other, shade, limits)) {
            least = distance;
            fixed = other;
        }
    }
    return fixed;
}

/* There are few dark fixed colours. What the theme tells apart from the
 * ground must not end up in the ground's colour. */
static Theme quiet_theme(const Theme *theme, Limits limits)
{
    int ground = paint_fixed(theme->shades[SHADE_GROUND + 1]);
    int quiet_ground = quiet_fixed(ground, SHADE_GROUND, limits, 0);
    Theme quiet = *theme;
    for (int i = 0; i < SHADES; i++) {
        int fixed = paint_fixed(theme->shades[i]);
        int avoided = is_ground(i) || fixed == ground ? 0 : quiet_ground;
        quiet.shades[i] = PAINT(dimmed(paint_rgb(theme->shades[i]), limits),
                                quiet_fixed(fixed, i, limits, avoided));
    }
    return quiet;
}

Theme theme_under_sprites(const Theme *theme)
{
    return quiet_theme(theme, UNDER_SPRITES);
}

/* The road takes the colour of the theme's bridge rails, made greyer. It has
 * only one shade, since each change of colour costs bytes. */
Theme theme_under_letters(const Theme *theme)
{
    enum { ROAD_BRIGHTNESS = 116, ROAD_FIXED = 243, MID_GREY = 0x808080 };
    Theme quiet = quiet_theme(theme, UNDER_LETTERS);
    int rgb =
        paint_rgb(paint_tint(theme->shades[SHADE_BRIDGE + 2], MID_GREY, 35));
    Paint road = PAINT(with_brightness(rgb, ROAD_BRIGHTNESS), ROAD_FIXED);
    for (int i = 0; i < 2; i++)
        quiet.shades[SHADE_ROAD + i] = quiet.shades[SHADE_BRIDGE + i] = road;
    return quiet;
}
