/* The Linux console's fonts hold 256 or 512 glyphs, and few symbols. */
#pragma once

#include <wchar.h>

/* The glyph itself if the usual fonts have it, or else the likest that they
 * do have. Letters are left alone. */
wchar_t font_stand_in(wchar_t glyph);
