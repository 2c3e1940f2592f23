/* Tower defence, as the engine's table of rules. Its phases are in tick.h,
 * and its commands in commands.c. */
#pragma once

#include "sim/rules.h"

extern const Rules DEFENCE_RULES;

Refusal defence_check(const World *world, Command command);
void defence_obey(World *world, Command command);
