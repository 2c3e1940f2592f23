/* The orders that send units somewhere, and their walk there. */
#pragma once

#include "sim/command.h"

Refusal march_check(const World *world, Command command);
void march_order(World *world, Command command);

Refusal rally_check(const World *world, Command command);
void rally_order(World *world, Command command);

/* Gives a unit a new goal, to which there must be a way. */
void unit_send(World *world, Unit *unit, Tile goal);

/* Moves each unit that is on its way, in phase 2. */
void units_march(World *world);

/* Where a barracks keeps its soldiers. */
Tile rally_point(const World *world, const Tower *barracks);
