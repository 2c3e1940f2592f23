/* Draws all that doesn't move on the board: land, roads, gates, keeps, and a
 * tower's range. */
#pragma once

#include "render/board.h"
#include "sim/region.h"

/* `lit` is a range to show, or NULL. */
void terrain_draw(const Board *board, const Map *map, const Land *land,
                  const Region *way, const Region *lit);

/* Draws dotted lines where flyers go. */
void terrain_draw_airways(const Board *board, const Map *map);
