/* The backgrounds of Sortie, the arcade mode. They are dark and still, so
 * that the player notices whatever moves in front of them. */
#pragma once

#include "render/board.h"

/* `tick` moves the rain, snow and ash, in the rich look only. */
void sky_draw(const Board *board, Backdrop backdrop, int64_t tick);
