/* What only a commander does: it uses an ability, frees towers from stuns,
 * gains levels, and raises the dead. tower.c gives its other help. */
#pragma once

#include "sim/command.h"

/* It learns from deaths this near, or within its range if that is more. */
enum { LEARNING_RADIUS = 4 * TILE };

Refusal ability_check(const World *world, Command command);
void ability_use(World *world, Command command);

/* Recharges abilities and ends stuns, in phase 7. */
void commanders_run(World *world);

/* Call it for each enemy that has died. This may move every unit. */
void commanders_see_death(World *world, const Enemy *dead);

/* The experience, in all, that its next level needs; 0 at the top. */
int commander_next_level(const Unit *unit);
