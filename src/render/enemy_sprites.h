/* Enemies as sprites. A bar shows the health of one that is hurt, and small
 * additions to the sprite show the rest of its state. */
#pragma once

#include "render/enemies.h"

/* In a crowd, draw one layer for every enemy before the next layer. */
typedef enum { LAYER_UNDER, LAYER_BODY, LAYER_OVER } Layer;

void enemy_sprites_draw(const Board *board, const Lineup *lineup,
                        Layer layer);
