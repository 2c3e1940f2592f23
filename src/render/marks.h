/* Draws marks on the board: enemies' coming attacks, powers, things that lie
 * on tiles, the next wave's paths, the next change of the land, and the
 * cursor. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* Call the first before the pieces are drawn, and the second after. */
void marks_draw_under(const Board *board, const World *world);
void marks_draw_over(const Board *board, const World *world);

/* The wires that a tower would string if it were built on this tile. */
void marks_draw_new_wires(const Board *board, const World *world,
                          const TowerDef *def, Tile tile);

/* An arrow that fills a tile, and shows which way enemies go. `quarter`
 * counts quarter turns from east. */
void marks_draw_arrow(const Board *board, Tile tile, int quarter, Ink ink);

/* Brackets on each side of a box. */
void marks_draw_around(const Board *board, Box box, Ink ink);

/* Brackets, inside a tile or, if it `is_taken`, on either side of it. */
void marks_draw_cursor(const Board *board, Tile tile, bool is_taken, Ink ink);
