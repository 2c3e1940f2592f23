/* Paints the land in the rich look, pixel by pixel, in a theme's colours and
 * lit from the top left. Edges are uneven, but the middle of a tile always
 * shows what the tile is. Ground that can be built on has no decoration. */
#pragma once

#include "render/board.h"
#include "render/land_plan.h"

void scenery_paint(const Board *board, const LandPlan *plan,
                   const Theme *theme);
