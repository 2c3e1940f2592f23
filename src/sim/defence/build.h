/* The commands that build, upgrade, aim and sell a tower. Each has a check,
 * and a function that carries it out once the check has passed. */
#pragma once

#include "sim/command.h"

Refusal build_check(const World *world, Command command);
void build_tower(World *world, Command command);

Refusal upgrade_check(const World *world, Command command);
void upgrade_tower(World *world, Command command);

/* Whether the command's tile has a tower of the command's seat. */
Refusal owner_check(const World *world, Command command);
void set_targeting(World *world, Command command);

Refusal sell_check(const World *world, Command command);
void sell_tower(World *world, Command command);
