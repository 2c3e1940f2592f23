/* Draws Sortie, the arcade mode in which the player flies a ship: the ship,
 * the monsters and their shots. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

void monsters_draw(const Board *board, const World *world);
