/* What is marked on the board for the player to answer or to aim: enemies'
 * blows, powers, the next wave's ways, the next change of the land, and a
 * cursor. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* Those that go under the pieces; those that go over them. */
void marks_draw_under(const Board *board, const World *world);
void marks_draw_over(const Board *board, const World *world);

/* Brackets, inside a tile or, if it `is_taken`, on either side of it. */
void marks_draw_cursor(const Board *board, Tile tile, bool is_taken, Ink ink);
