/* The live numbers of one thing in a world, as the rules hold them. Each
 * fits a panel of 19 columns and 11 rows, and uses more if it is there. */
#pragma once

#include "render/pen.h"
#include "sim/world.h"
#include "ui/gauges.h"

void values_of_tower(Pen *pen, const World *world, const Tower *tower);
void values_of_ship(Pen *pen, const World *world);
void values_of_shot(Pen *pen, const World *world, const Shot *shot);
void values_of_enemy(Pen *pen, const World *world, const Enemy *enemy);
void values_of_mouse(Pen *pen, const World *world, const Enemy *mouse);
void values_of_powers(Pen *pen, const World *world);
void values_of_unit(Pen *pen, const World *world, const Unit *unit);
void values_of_grid(Pen *pen, const World *world);
void values_of_maze(Pen *pen, const World *world, Tile tile);

/* The accumulator, its recent history and the rates. It sets `watched`, so
 * that the loop wakes often enough to show them change. */
void values_of_loop(Pen *pen, Gauges *gauges, bool running);
