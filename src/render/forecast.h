/* The next change of the land, marked on the board. A small label says where
 * and when. The tiles themselves are marked only when the change is next and
 * the player is building, so they never hide the road that is in use. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

void forecast_draw(const Board *board, const World *world);
