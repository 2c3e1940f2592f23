/* What to send for a glyph that the terminal's font may lack. */
#pragma once

#include "term/traits.h"

#include <wchar.h>

/* A character for ncurses. */
typedef struct {
    wchar_t code;
    bool is_alternate; /* it belongs to the alternate character set */
} FontGlyph;

/* The glyph itself if the font has it, or else the most similar one that it
 * has. `unicode` is the canvas's: without it, the only glyphs beyond ASCII
 * are those of LineGlyph, in render/canvas.h. */
FontGlyph font_glyph(Font font, bool unicode, wchar_t glyph);
