/* The few characters beyond ASCII that a VT100 has: lines and corners, a
 * shaded block, a dot and a diamond. Drawing code names them in Unicode on
 * any terminal. */
#pragma once

#include <wchar.h>

typedef struct {
    wchar_t glyph;
    char letter; /* its name in terminfo's alternate character set */
    char ascii;  /* what stands in for it on a terminal that lacks it */
} LineGlyph;

/* NULL if the glyph is not one of them. */
const LineGlyph *line_glyph(wchar_t glyph);
