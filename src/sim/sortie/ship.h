/* The player's ship in Sortie, the arcade mode. Its guns are defined as
 * towers, so their shots need no rules of their own. */
#pragma once

#include "sim/world.h"

enum { SHIP_ID = 1 }; /* as a shot's owner or target */

/* Puts it in the middle of the bottom row. */
void ship_launch(World *world);

/* Its part in the phases walk, scan and fire. */
void ship_move(World *world);
void ship_reload(Ship *ship);
void ship_fire(World *world);

/* How many shots a gun's next volley has; 0 before the ship has that gun. */
int ship_volley_size(const World *world, const TowerDef *gun);

/* The ticks until that grows, or 0 if it never will. */
int ship_ticks_to_grow(const World *world, const TowerDef *gun);

/* Takes a life, unless the ship is still safe from the last time. `shot` is
 * 0 for a collision. */
bool ship_strike(World *world, Id shot);
