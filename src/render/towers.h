/* Towers on the board. Colour and letter tell the kind, and a tower grows
 * brighter and bigger with its tiers. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* Its letter on its colour; its colour, for writing in. */
static inline Ink tower_ink(const TowerDef *def)
{
    return (Ink)(INK_TOWER + def->hue);
}

static inline Ink shot_ink(const TowerDef *def)
{
    return (Ink)(INK_SHOT + def->hue);
}

/* Heads rise into the tile above, so draw every head before any body. */
void tower_draw_head(const Board *board, const Tower *tower);
void tower_draw_body(const Board *board, const Tower *tower);

/* One that the player has in hand, and that `may` be built there or not. */
void tower_draw_ghost(const Board *board, const TowerDef *def, Tile tile,
                      bool may);
