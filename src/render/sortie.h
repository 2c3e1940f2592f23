/* Draws Sortie, the arcade mode in which the player flies a ship. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

/* The background is dark and still, so that the player notices whatever moves
 * in front of it. `tick` moves the rain, snow and ash, in the rich look only.
 */
void sky_draw(const Board *board, Backdrop backdrop, int64_t tick);

/* The ship, the monsters and their shots. */
void monsters_draw(const Board *board, const World *world);
