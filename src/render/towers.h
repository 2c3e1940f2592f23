/* Towers on the board. Each is a bright letter on a dark plate, with its
 * tier beside it. With sprites it has a head above that. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* The first is for its letter on its plate, and the second for its shots. */
static inline Ink tower_ink(const TowerDef *def)
{
    return (Ink)(INK_TOWER + def->hue);
}

static inline Ink shot_ink(const TowerDef *def)
{
    return (Ink)(INK_SHOT + def->hue);
}

/* A tower's head covers part of the tile above, so draw every head before any
 * body. */
void tower_draw_head(const Board *board, const Tower *tower);
void tower_draw_body(const Board *board, const Tower *tower);

/* A preview of the tower that the player has picked, where it would be
 * built. */
void tower_draw_ghost(const Board *board, const TowerDef *def, Tile tile,
                      bool is_allowed);
