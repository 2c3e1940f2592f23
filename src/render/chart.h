/* The land in the plain and mono looks, as glyphs on the terminal's own
 * paper. A road is left almost blank between its kerbs, so that enemies stand
 * out and cost few bytes to move. */
#pragma once

#include "render/board.h"
#include "render/survey.h"

/* `lit` is a range to show. */
void chart_draw(const Board *board, const Survey *survey, const Region *lit);

/* What stands for a terrain, wherever a glyph must tell it. */
wchar_t chart_glyph(Look look, Terrain terrain);
