/* The keys with which a record holds its run of Siege. */
#pragma once

#include "content/read.h"
#include "sim/siege.h"

extern const Field SIEGE_KEYS[]; /* of a Siege */

/* Call it once those keys are read. It turns the offers of format 2 into
 * today's, and checks what the keys alone can't. */
void siege_finish_reading(Siege *siege, Setting *root);
