/* Makes the offers of a run, one at a time. Each depends only on the run's
 * seed, its choices so far and how its last battle ended. */
#pragma once

#include "sim/world.h"

/* The offer that is due in this world. The caller frees its choices. */
RunOffer offer_make(const World *world);
