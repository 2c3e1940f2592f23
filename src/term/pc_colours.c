#include "term/pc_colours.h"

#include "base/number.h"

#include <limits.h>

/* A colour's number has a bit each for red, green, blue and brightness. */
enum { BLACK = 0, WHITE = 7, BRIGHT = 8 };

static int channel(int rgb, int which)
{
    return rgb >> (16 - 8 * which) & 0xff;
}

/* How much its strongest channel has, from 0 to 255. */
static int strength_of(int rgb)
{
    return MAX(channel(rgb, 0), MAX(channel(rgb, 1), channel(rgb, 2)));
}

/* The hue counts for more than the nearest red, green and blue would: by
 * arithmetic, dark grass is nearest to grey. */
static Paint hue_of(int rgb)
{
    int most = strength_of(rgb);
    int least = MIN(channel(rgb, 0), MIN(channel(rgb, 1), channel(rgb, 2)));
    if (most - least < MAX(most * 3 / 10, 12))
        return WHITE;
    Paint hue = 0;
    for (int i = 0; i < 3; i++)
        if (channel(rgb, i) - least > (most - least) * 45 / 100)
            hue |= 1U << i;
    return hue;
}

static Paint paper_of(int rgb)
{
    return strength_of(rgb) < 0x68 ? BLACK : hue_of(rgb);
}

static Style ink_of(int rgb, Paint paper)
{
    int strength = strength_of(rgb);
    Paint hue = hue_of(rgb);
    if (strength < 0x38 && paper != BLACK)
        return (Style){BLACK, paper, 0};
    if (hue == WHITE && strength < 0x70 && paper == BLACK)
        return (Style){BLACK, paper, BOLD}; /* dark grey */
    bool is_bright = strength > (hue == WHITE ? 0xe8 : 0xc0) || hue == paper;
    return (Style){hue, paper, is_bright ? BOLD : 0};
}

static Cell shade_of(int rgb)
{
    int strength = strength_of(rgb);
    if (strength < 0x30)
        return (Cell){' ', {WHITE, BLACK, 0}};
    if (strength >= 0x98)
        return (Cell){' ', {WHITE, hue_of(rgb), 0}};
    return (Cell){strength < 0x68 ? L'░' : L'▒', {hue_of(rgb), BLACK, 0}};
}

static bool is_basic(Paint paint)
{
    return paint == PAINT_OWN || paint < BRIGHT;
}

Cell pc_colours_fit(Cell cell)
{
    Style style = cell.style;
    if (is_basic(style.fore) && is_basic(style.back))
        return cell;
    int ink = paint_rgb(style.fore), paper = paint_rgb(style.back);
    if (cell_is_blank(cell))
        return shade_of(paper);
    /* Half blocks can't be shaded, so they are kept for bright shapes. */
    if (cell.glyph == UPPER_HALF &&
        MAX(strength_of(ink), strength_of(paper)) < 0x98)
        return shade_of(paper);
    cell.style = ink_of(ink, paper_of(paper));
    cell.style.effects |= style.effects & REVERSE;
    return cell;
}
