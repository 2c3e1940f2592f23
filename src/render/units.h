/* Draws the player's units: a commander as @, and soldiers as &. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

enum { COMMANDER_GLYPH = '@', SOLDIER_GLYPH = '&' };

/* The ink of a seat's units. */
Ink unit_ink(int seat);

/* Draws them over all other pieces. */
void units_draw(const Board *board, const World *world);

/* Marks the tile that a unit has been sent to. */
void unit_draw_goal(const Board *board, const Unit *unit);
