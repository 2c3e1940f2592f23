/* Sortie's pieces: the ship, the monsters and the shots of both. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

void monsters_draw(const Board *board, const World *world);
