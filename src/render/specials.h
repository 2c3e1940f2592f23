/* What towers' special rules leave on the board: wires and mines. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

void specials_draw(const Board *board, const World *world);

/* The wires that a tower would string if it were built on this tile. */
void specials_draw_ghost(const Board *board, const World *world,
                         const TowerDef *def, Tile tile);
