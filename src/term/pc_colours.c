#include "term/pc_colours.h"

#include <wctype.h>

/* A colour's number has a bit each for red, green, blue and brightness. */
enum { BLACK = 0, BROWN = 3, WHITE = 7, BRIGHT = 8 };

/* Strengths. Below the first, paper is black. Then it is lightly shaded, half
 * shaded and solid. From the last, an ink is bright. */
enum { FAINT = 0x34, HALF = 0x68, SOLID = 0x98, GLOWING = 0xc0 };

/* How much its strongest channel has, from 0 to 255. */
static int strength_of(int rgb)
{
    return MAX(rgb_channel(rgb, 0),
               MAX(rgb_channel(rgb, 1), rgb_channel(rgb, 2)));
}

/* The hue counts for more than the nearest red, green and blue would: by
 * arithmetic, dark grass is nearest to grey. */
static Paint hue_of(int rgb)
{
    int most = strength_of(rgb);
    int least = MIN(rgb_channel(rgb, 0),
                    MIN(rgb_channel(rgb, 1), rgb_channel(rgb, 2)));
    if (most - least < MAX(most * 3 / 10, 12))
        return WHITE;
    Paint hue = 0;
    for (int i = 0; i < 3; i++)
        if (rgb_channel(rgb, i) - least > (most - least) * 45 / 100)
            hue |= 1U << i;
    return hue;
}

static Paint paper_of(int rgb)
{
    if (strength_of(rgb) < HALF)
        return BLACK;
    /* No paper is yellow, and a brown enemy would be lost on the road. */
    return hue_of(rgb) == BROWN && strength_of(rgb) >= GLOWING ? WHITE
                                                               : hue_of(rgb);
}

static Style ink_of(int rgb, Paint paper)
{
    int strength = strength_of(rgb);
    Paint hue = hue_of(rgb);
    if (paper != BLACK)
        return strength < HALF || paper == WHITE ? (Style){BLACK, paper, 0}
                                                 : (Style){hue, paper, BOLD};
    if (hue == WHITE && strength < HALF)
        return (Style){BLACK, paper, BOLD}; /* dark grey */
    /* Plain white is light grey, which is bright enough for most text. */
    bool is_bright = hue == WHITE ? strength == 255 : strength >= GLOWING;
    return (Style){hue, paper, is_bright ? BOLD : 0};
}

static Cell shade_of(int rgb)
{
    int strength = strength_of(rgb);
    if (strength < FAINT)
        return (Cell){' ', {WHITE, BLACK, 0}};
    if (strength >= SOLID)
        return (Cell){' ', {WHITE, paper_of(rgb), 0}};
    return (Cell){strength < HALF ? L'░' : L'▒', {hue_of(rgb), BLACK, 0}};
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
    int brighter = strength_of(ink) > strength_of(paper) ? ink : paper;
    if (cell.glyph == UPPER_HALF && strength_of(brighter) < GLOWING)
        return shade_of(brighter);
    /* A glyph can't have shaded paper, so a dim mark of the land would make a
     * black hole in it. */
    if (!iswalnum((wint_t)cell.glyph) && strength_of(paper) >= FAINT &&
        strength_of(brighter) < GLOWING)
        return shade_of(paper);
    cell.style = ink_of(ink, paper_of(paper));
    cell.style.effects |= style.effects & REVERSE;
    return cell;
}
