/* What moves or is built: towers, enemies and shots. */
#pragma once

#include "render/enemies.h"
#include "render/towers.h"

void pieces_draw(const Board *board, const World *world);

/* One piece by itself, as on the large board, in the middle of a box that
 * has its paper already. A boss fills this size, and the rest need 6 by 3. */
enum { PORTRAIT_WIDTH = SPRITE_SIZE, PORTRAIT_HEIGHT = SPRITE_SIZE / 2 };
void portrait_enemy(Canvas *canvas, Look look, Box box, const EnemyDef *def);
void portrait_tower(Canvas *canvas, Look look, Box box, const TowerDef *def,
                    const int tiers[BRANCHES]);
