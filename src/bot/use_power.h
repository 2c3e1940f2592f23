/* When and where a bot uses a power. It reads a power's numbers and never its
 * name, so it can use a map's own powers too. */
#pragma once

#include "bot/fire_map.h"
#include "bot/tactics.h"
#include "sim/command.h"

/* A power is used once the pressure reaches the tactics' `power_threshold`.
 */
bool power_choose(const Tactics *tactics, const FireMap *fire_map,
                  const World *world, Command *command);

/* Whether to use the commander's ability now, where it stands. */
bool ability_is_wanted(const Tactics *tactics, const FireMap *fire_map,
                       const World *world);
