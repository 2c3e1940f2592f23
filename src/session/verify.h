/* A state from a file could contain anything. This checks all that the tick
 * assumes, before the tick can run on it. */
#pragma once

#include "sim/world.h"

/* Takes a world whose numbers are each in range, and refreshes it if they
 * also fit together. Returns NULL, or what is wrong. */
const char *verify_and_refresh(World *world);
