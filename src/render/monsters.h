/* Sortie's pieces: the ship, the monsters and the shots of both. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

static inline Ink monster_ink(const EnemyDef *def)
{
    return (Ink)(INK_MONSTER + def->colour);
}

void monsters_draw(const Board *board, const World *world);
