/* Sortie, the arcade game, as the engine's table of rules. The player's side
 * of it is in ship.h, and the other side in monster.h. */
#pragma once

#include "sim/rules.h"
#include "sim/sortie/level.h"

extern const Rules SORTIE_RULES;
