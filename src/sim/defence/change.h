/* How the board changes in a game: forest that the player clears, rubble
 * that goes when the waves end, and the map's own changes between waves. */
#pragma once

#include "sim/command.h"

Refusal change_check_forest(const World *world, Command command);
void change_clear_forest(World *world, Command command);

/* Call it when the last running wave ends. The next wave's board comes at
 * once, so the player can build on it before calling that wave. */
void change_after_waves(World *world);

/* A later change of the board may remove a tower, as when the tide covers its
 * tile. Returns the wave at which that would happen, or 0 if it never
 * would. */
int change_evicts_at(const World *world, const TowerDef *def, Tile tile);
