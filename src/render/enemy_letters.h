/* Draws enemies as letters. Each is a solid block of two cells: its letter,
 * and a sign for its state. In a crowd there may not be room for both, so all
 * the letters are placed before any sign. */
#pragma once

#include "render/enemies.h"
#include "render/pen.h"

void enemy_letters_draw(const Board *board, const World *world,
                        const Lineup *lineup);

/* The two cells that an enemy at this point has, if it is alone. */
Box enemy_letters_box(const Board *board, Vec at);

/* The same two cells in a legend, for one that is unhurt. */
void enemy_letters_write(Pen *pen, const EnemyDef *def);

/* A boss's name, as it is written on the board. */
void boss_name_draw(const Board *board, const EnemyDef *def, int x, int y);
