/* The commands that build, upgrade, aim and sell a tower. Each has a check,
 * and a function that carries it out once the check has passed. */
#pragma once

#include "sim/command.h"

/* The towers of a seat that count toward the map's `tower_limit`. */
int build_count(const World *world, int seat);
bool build_has_room(const World *world, int seat, const TowerDef *def);

Refusal build_check(const World *world, Command command);
void build_tower(World *world, Command command);

Refusal upgrade_check(const World *world, Command command);
void upgrade_tower(World *world, Command command);

/* Whether the command's tile has a tower of the command's seat. */
Refusal owner_check(const World *world, Command command);
void set_targeting(World *world, Command command);

Refusal sell_check(const World *world, Command command);
void sell_tower(World *world, Command command);
