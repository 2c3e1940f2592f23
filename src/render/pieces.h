/* Draws the pieces: the towers, enemies and shots on the board. */
#pragma once

#include "render/enemies.h"
#include "render/towers.h"

void pieces_draw(const Board *board, const World *world);

/* A portrait is one piece drawn large, in the middle of a box that already
 * has its background. A boss needs this size, and the rest need 6 by 3. */
enum { PORTRAIT_WIDTH = SPRITE_SIZE, PORTRAIT_HEIGHT = SPRITE_SIZE / 2 };
void portrait_enemy(Canvas *canvas, Look look, Box box, const EnemyDef *def);
void portrait_tower(Canvas *canvas, Look look, Box box, const TowerDef *def,
                    const int tiers[BRANCHES]);
