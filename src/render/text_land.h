/* Draws the land as characters on the terminal's own background, for the
 * plain and mono looks. It is mostly blank, so that the road and the enemies
 * stand out: ground has one dot a tile, and rock has nothing. */
#pragma once

#include "render/board.h"
#include "render/land_plan.h"

/* `lit` is a range to show. */
void text_land_draw(const Board *board, const LandPlan *plan,
                    const Region *lit);

/* The glyph that stands for a terrain where it must be named by one. */
wchar_t terrain_glyph(Look look, Terrain terrain);
