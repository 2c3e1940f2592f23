/* The rules of tower defence, and of versus, which differs in how a game
 * starts, in which commands it refuses, and in how a tick is settled. */
#pragma once

#include "sim/rules.h"

extern const Rules DEFENCE_RULES, VERSUS_RULES;
