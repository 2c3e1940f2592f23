/* Enemies as sprites. A bar shows the health of one that is hurt, and small
 * additions to the sprite show the rest of its state. */
#pragma once

#include "render/enemies.h"

/* In a crowd, draw one layer for every enemy before the next layer. */
typedef enum { LAYER_UNDER, LAYER_BODY, LAYER_OVER } Layer;

void enemy_sprites_draw(const Board *board, const Lineup *lineup,
                        Layer layer);

/* The bar over a sprite. It is never empty while its owner lives. */
void health_bar_draw(const Board *board, Box bar, int64_t health,
                     int64_t full_health, bool is_shielded);
