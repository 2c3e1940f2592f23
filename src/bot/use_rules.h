/* How a bot plays under rules that only some maps have. It reads a map's keys
 * and never a card's name, so it can play a map's own rules too. */
#pragma once

#include "bot/fire_map.h"
#include "sim/command.h"

/* The gold that it should not spend on towers. */
int64_t rules_reserve(const World *world);

/* Whether the map has any rule that the two functions below would use. */
bool rules_apply(const World *world);

/* Before a wave: builds a roadblock, or moves a tower to a better tile. */
bool rules_prepare(const FireMap *fire_map, const World *world,
                   Command *command);

/* In a wave: sells a tower as a bomb, moves one after an enemy that may leak,
 * or lays a trail of fire. */
bool rules_fight(const FireMap *fire_map, const World *world,
                 Command *command);
