/* A roadblock is a tower with `road_health` that stands on the road. Walkers
 * stop at it, and strike it once a second until it breaks. It is repaired
 * when a wave ends. As with every hold, an enemy that has been held for too
 * long gets past, so no wave lasts for ever. */
#pragma once

#include "sim/world.h"

/* Runs one tick of each. This may destroy towers. */
void roadblocks_run(World *world);
