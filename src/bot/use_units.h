/* Where a bot sends its commander and its soldiers. It reads a commander's
 * numbers and never its name, so it can lead a map's own commanders too. Each
 * function is false if the units are well placed already. */
#pragma once

#include "bot/fire_map.h"
#include "bot/tactics.h"
#include "sim/command.h"

/* In a wave: the tile where the commander will do most in the next seconds,
 * allowing for the time that it takes to get there. */
bool march_choose(const Tactics *tactics, const FireMap *fire_map,
                  const World *world, Command *command);

/* Between waves: the best tile for the whole of the next wave. */
bool post_choose(const Tactics *tactics, const World *world,
                 Command *command);

/* Between waves: a barracks' soldiers go where the most towers fire on the
 * next wave's path. */
bool rally_choose(const World *world, Command *command);
