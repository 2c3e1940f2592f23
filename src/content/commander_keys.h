/* The keys of a commander in a map file. */
#pragma once

#include "content/field.h"

extern const Field COMMANDER_KEYS[]; /* of a CommanderDef */
