/* Where a tower may stand, and what a new wall does to enemies. */
#pragma once

#include "sim/command.h"

/* Whether it could stand there on an empty board. */
bool place_suits_terrain(const Map *map, const TowerDef *def, Tile tile);

/* Every rule of building but the price. */
Refusal place_check(const World *world, int kind, Tile tile);

/* The maze of an open map as it would be with a wall on `tile`. */
void place_preview(const World *world, Tile tile, Maze *maze);

/* Turns back the enemies that were stepping toward a new tower, and makes
 * the mice whose path it cuts start afresh. */
void place_divert_enemies(World *world, const Tower *tower);
