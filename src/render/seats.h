/* Shows which player is which in a shared game. Each player's seat has a
 * colour, and also a symbol, for terminals with no colour. */
#pragma once

#include "render/board.h"
#include "render/pen.h"
#include "sim/world.h"

Colour seat_colour(int seat);

/* Its colour, for writing in. */
Ink seat_ink(int seat);

/* Writes its mark, and a space. */
void seat_badge(Pen *pen, int seat);

/* Marks each tower with its owner. On the small board the mark hides the
 * tier, so the towers of the seat `own` have no mark. */
void seats_draw_owners(const Board *board, const World *world, int own);

/* Another player's cursor, and a tile that a player is pointing at. */
void seat_draw_cursor(const Board *board, int seat, Tile tile, bool is_taken);
void seat_draw_pointer(const Board *board, int seat, Tile tile);
