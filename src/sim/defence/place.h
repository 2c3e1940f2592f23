/* Where a tower may stand, and what a new wall does to enemies. */
#pragma once

#include "sim/command.h"

/* Whether a kind of tower could stand there on an empty board. */
bool place_suits_terrain(const Land *land, const TowerDef *def, Tile tile);

/* Checks every rule of building except the price. */
Refusal place_check(const World *world, int kind, Tile tile);

/* The same for a tower that moves there. It can't be in its own way. */
Refusal place_check_move(const World *world, const Tower *tower, Tile tile);

/* The maze of an open map as it would be with a wall on `tile`. */
void place_preview(const World *world, Tile tile, Maze *maze);

/* Whether a wall there would cut off a gate or a walker. */
bool place_seals_now(const World *world, Tile tile);

/* The first later wave whose board a wall of this kind would seal, or 0. */
int place_seals_at(const World *world, const TowerDef *def, Tile tile);

/* Turns back the enemies that were stepping toward a new tower, and restarts
 * the mice whose path it cuts. False if there were none. */
bool place_divert_enemies(World *world, const Tower *tower);
