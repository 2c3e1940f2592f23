/* Draws shots in flight. A shot's look is chosen from its numbers, so a map's
 * own towers get suitable effects too. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

typedef enum {
    SHOT_DART,
    SHOT_BLOB,
    SHOT_SHELL,
    SHOT_FLAME,
    SHOT_ROCKET,
    /* These are too quick to be seen flying, and leave a flash. */
    SHOT_BEAM,
    SHOT_BOLT,
} ShotLook;

ShotLook shot_look(const ShotDef *def);

void shots_draw(const Board *board, const World *world);
